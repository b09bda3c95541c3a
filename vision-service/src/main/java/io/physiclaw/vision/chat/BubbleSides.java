package io.physiclaw.vision.chat;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.layout.Colour;
import io.physiclaw.vision.listing.Element;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tells whose each bubble is: by the margin that it keeps to, then by the portrait beside it, then by the bubbles that
 * it looks like. The agent obeys incoming messages, so a bubble counts as incoming only if there is evidence for
 * that and none against it.
 */
final class BubbleSides {
    enum Side {
        IN,
        OUT,
        UNKNOWN
    }

    /** Past a portrait and a bubble's padding. */
    static final double LEFT_COLUMN_ENDS = 0.27;

    /** No outgoing bubble is so wide that its text starts before this. */
    private static final double OUT_OF_REACH = 0.115;

    private static final double CLEAR_LEAN = 0.045;
    private static final double SAME_COLUMN = 0.012;
    private static final double SAME_TINT_LEVELS = 14;
    private static final double SAME_BRIGHTNESS_LEVELS = 70;
    private static final double PORTRAIT_LEVELS = 28;
    private static final double SMALLEST_PORTRAIT = 0.07;
    private static final double MARGIN = 0.18;

    private final ChatPage page;
    private final List<Bubble> bubbles;
    private final List<Side> plain;

    BubbleSides(ChatPage page, List<Bubble> bubbles) {
        this.page = page;
        this.bubbles = bubbles;
        plain = bubbles.stream().map(this::byItself).toList();
    }

    Side of(Bubble bubble) {
        Side side = plain.get(bubbles.indexOf(bubble));
        if (side != Side.UNKNOWN) {
            return side;
        }
        boolean likeOurs = on(Side.OUT).stream().anyMatch(other -> alike(bubble.fill(), other.fill()));
        if (bubble.textStart() > LEFT_COLUMN_ENDS || bubble.leftness() < -CLEAR_LEAN) {
            return likeOurs && bubble.outline().isEmpty() && !isCentred(bubble) ? Side.OUT : Side.UNKNOWN;
        }
        boolean underOurs = on(Side.OUT).stream().anyMatch(other -> inColumn(bubble, other));
        boolean underTheirs = on(Side.IN).stream().anyMatch(other -> inColumn(bubble, other));
        if (underOurs || (likeOurs && !underTheirs)) {
            return Side.OUT;
        }
        boolean farLeft = bubble.leftness() > 0.25 && alike(bubble.fill(), gutter(bubble.box(), 0));
        return underTheirs || farLeft ? Side.IN : Side.UNKNOWN;
    }

    /** Whether a large icon stands in that side's margin, beside the bubble. */
    boolean hasPortrait(Bubble bubble, Side side) {
        Box text = bubble.words().box();
        return page.icons.stream()
                .map(Element::box)
                .filter(icon ->
                        icon.width() > SMALLEST_PORTRAIT && icon.top() < text.bottom() && icon.bottom() > text.top())
                .anyMatch(icon -> side == Side.IN
                        ? icon.right() < Math.min(text.left(), MARGIN)
                        : icon.left() > Math.max(text.right(), 1 - MARGIN));
    }

    static boolean isCentred(Bubble bubble) {
        return Math.abs(bubble.leftness()) < CLEAR_LEAN;
    }

    private Side byItself(Bubble bubble) {
        boolean theirs = hasPortrait(bubble, Side.IN);
        boolean ours = hasPortrait(bubble, Side.OUT);
        // A time beside the bubble makes its text lean right, and so does a portrait beside the widest bubbles.
        boolean mayLeanWrongly = theirs
                && !ours
                && bubble.outline().isEmpty()
                && (bubble.textStart() < MARGIN || bubble.leftness() > -2 * CLEAR_LEAN);
        if (bubble.leftness() < -CLEAR_LEAN && !mayLeanWrongly) {
            return bubble.box().right() > 1 - LEFT_COLUMN_ENDS ? Side.OUT : Side.UNKNOWN;
        }
        if (bubble.textStart() > LEFT_COLUMN_ENDS) {
            return Side.UNKNOWN;
        }
        if (bubble.textStart() < OUT_OF_REACH) {
            return isCentred(bubble) ? Side.UNKNOWN : Side.IN;
        }
        if (bubble.outline().isPresent() && bubble.leftness() > 2 * CLEAR_LEAN) {
            return Side.IN;
        }
        if (theirs != ours) {
            return theirs ? Side.IN : Side.OUT;
        }
        double left = portrait(bubble, 0.04, 0);
        double right = portrait(bubble, 0.89, 0.985);
        if (Math.max(left, right) < PORTRAIT_LEVELS || Math.max(left, right) < 2.5 * Math.min(left, right)) {
            return bubble.outline().isPresent() && !isCentred(bubble) ? Side.IN : Side.UNKNOWN;
        }
        return left > right ? Side.IN : Side.OUT;
    }

    /** How far the margin beside the bubble differs from the screen's very edge, in levels. */
    private double portrait(Bubble bubble, double from, double edge) {
        Box text = bubble.words().box();
        var margin = new Box(from, text.top(), from + 0.07, text.bottom());
        AreaColours colours = page.colours(margin);
        Colour background = gutter(text, edge);
        return Math.max(background.distanceTo(colours.background()), background.distanceTo(colours.foreground()));
    }

    private Colour gutter(Box beside, double from) {
        return page.colours(new Box(from + 0.003, beside.top(), from + 0.014, beside.bottom()))
                .background();
    }

    private List<Bubble> on(Side side) {
        return IntStream.range(0, bubbles.size())
                .filter(i -> plain.get(i) == side)
                .mapToObj(bubbles::get)
                .toList();
    }

    private static boolean inColumn(Bubble one, Bubble other) {
        return Math.abs(one.textStart() - other.textStart()) < SAME_COLUMN && alike(one.fill(), other.fill());
    }

    private static boolean alike(Colour one, Colour other) {
        return one.tintDistanceTo(other) < SAME_TINT_LEVELS && one.distanceTo(other) < SAME_BRIGHTNESS_LEVELS;
    }
}
