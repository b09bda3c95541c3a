package io.physiclaw.vision.screen;

import io.physiclaw.common.text.Labels;
import io.physiclaw.vision.button.AssistiveTouch;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.keyboard.KeyMap;
import io.physiclaw.vision.layout.Layout;
import io.physiclaw.vision.layout.Overlay;
import io.physiclaw.vision.layout.StatusBar;
import io.physiclaw.vision.listing.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Decides which elements are worth a model's tokens: one row for each thing that can be read or touched. */
public final class ListingRows {
    /** Such as the link back to the last app. */
    private static final Pattern WORD = Pattern.compile("\\p{IsLatin}{4}");

    /** A column of so many chevrons belongs to the rows of a list, which are the targets. */
    private static final int FEWEST_CHEVRONS = 2;

    private static final double SAME_COLUMN = 0.02;
    private static final double CHEVRONS_START = 0.8;

    private static final Set<String> PICTURES = Set.of("", "account", "image");
    private static final int FEWEST_PICTURES = 3;
    private static final double PICTURES_START_BY = 0.08;
    private static final double SMALLEST_PICTURE = 0.1;
    private static final double WIDEST_GAP = 0.06;

    /** A keyboard's suggestions stay bright with it when a dialog is up. */
    private static final double SUGGESTIONS = 0.06;

    private static final double KEY_SIDE = 0.05;
    private static final double AT_SCREEN_EDGE = 0.004;
    private static final double AT_COVER_EDGE = 0.012;
    private static final double SAME_MARGIN = 0.008;
    private static final int FEWEST_AT_MARGIN = 2;

    public enum Role {
        LISTED,
        /** A row that stands for a part of the screen. */
        REGION,
        /** Another row stands for it. */
        FOLDED,
        /** A dialog keeps touches from it. */
        COVERED
    }

    public record Row(Element element, Role role, boolean cutBefore, boolean cutAfter) {
        public boolean isShown() {
            return role == Role.LISTED || role == Role.REGION;
        }
    }

    private final Screen screen;
    private final Layout layout;
    private final Optional<KeyMap> keyboard;
    private final Optional<Overlay> overlay;

    private ListingRows(Screen screen) {
        this.screen = screen;
        layout = screen.layout();
        // A number pad's keys are targets, since there is more to a calculator or a dialler than typing.
        keyboard = screen.keyboard().filter(keys -> keys.kind() != KeyMap.Kind.NUMBER_PAD);
        // A switcher's card and a home screen's widget stand on a dark ground too.
        overlay =
                layout.overlay().filter(over -> over.kind() == Overlay.Kind.BANNER || screen.kind() == Screen.Kind.APP);
    }

    /** From the top down. */
    public static List<Row> of(List<Element> elements, Screen screen) {
        return new ListingRows(screen).among(elements);
    }

    private List<Row> among(List<Element> elements) {
        List<Box> covers = new ArrayList<>();
        overlay.ifPresent(over -> covers.add(over.box()));
        elements.stream()
                .filter(element -> !isText(element) && element.label().equals(AssistiveTouch.NAME))
                .forEach(button -> covers.add(button.box().grown(AT_COVER_EDGE, 0)));
        List<Row> rows = new ArrayList<>();
        for (Element element : elements) {
            rows.add(new Row(element, roleOf(element), isCut(element, -1, covers), isCut(element, 1, covers)));
        }
        overlay.ifPresent(over -> rows.add(region(over.kind().name().toLowerCase(Locale.ROOT), over.box())));
        keyboard.ifPresent(keys -> {
            rows.add(region("keyboard", keys.area()));
            keys.enter()
                    .map(enter -> Box.at(enter).grown(KEY_SIDE, KEY_SIDE * layout.aspect()))
                    .filter(key -> rows.stream()
                            .noneMatch(row -> row.role() == Role.LISTED
                                    && key.holdsCentreOf(row.element().box())))
                    .ifPresent(key -> rows.add(region("enter", key)));
        });
        rows.sort(Comparator.comparingDouble((Row row) -> row.element().box().top())
                .thenComparingDouble(row -> row.element().box().left()));
        return rows;
    }

    private Role roleOf(Element element) {
        Box box = element.box();
        boolean onOverlay =
                overlay.filter(over -> over.box().holdsCentreOf(box)).isPresent();
        if (layout.statusBar().holdsCentreOf(box) && !onOverlay) {
            boolean telling = StatusBar.isClock(element)
                    || StatusBar.isCharge(element)
                    || (isText(element) && WORD.matcher(element.label()).find());
            return telling ? Role.LISTED : Role.FOLDED;
        }
        if (keyboard.filter(keys -> keys.area().holdsCentreOf(box)).isPresent()) {
            return isBackspaceOrEnter(element) ? Role.LISTED : Role.FOLDED;
        }
        boolean dimmed =
                overlay.filter(over -> over.kind() == Overlay.Kind.DIALOG).isPresent()
                        && !onOverlay
                        && screen.keyboard()
                                .filter(keys -> box.top() > keys.area().top() - SUGGESTIONS)
                                .isEmpty();
        if (dimmed) {
            return Role.COVERED;
        }
        boolean repeats = isText(element)
                ? isLogo(element)
                : repeatsCaption(element) || isChevronOfRow(element) || isPictureOfRow(element);
        return repeats ? Role.FOLDED : Role.LISTED;
    }

    /** No tool stands in for these two keys. */
    private boolean isBackspaceOrEnter(Element key) {
        return isText(key)
                ? WORD.matcher(key.label()).find() && isAtEnter(key)
                : key.label().equals("backspace");
    }

    private boolean isAtEnter(Element key) {
        return keyboard.flatMap(KeyMap::enter).filter(key.box()::contains).isPresent();
    }

    /** A number there may be a count of unread messages. */
    private boolean isLogo(Element words) {
        return words.label().chars().noneMatch(Character::isDigit)
                && screen.apps().stream()
                        .anyMatch(app -> !app.name().isEmpty() && app.icon().holdsCentreOf(words.box()));
    }

    private boolean repeatsCaption(Element icon) {
        Box box = icon.box();
        var below = new Box(box.left(), box.centre().y(), box.right(), box.bottom() + box.height());
        return !icon.label().isEmpty()
                && Stream.concat(layout.textIn(below).stream(), textAfter(box))
                        .anyMatch(row -> Labels.same(row.label(), icon.label()));
    }

    /** A portrait or a product's photo, which leads where its row does. A tick box is smaller, and stays a target. */
    private boolean isPictureOfRow(Element icon) {
        return isLeadingPicture(icon)
                && layout.icons().stream()
                                .filter(other ->
                                        Math.abs(other.box().left() - icon.box().left()) < SAME_COLUMN)
                                .filter(this::isLeadingPicture)
                                .count()
                        >= FEWEST_PICTURES;
    }

    private boolean isLeadingPicture(Element icon) {
        return PICTURES.contains(icon.label())
                && icon.box().left() < PICTURES_START_BY
                && icon.box().width() >= SMALLEST_PICTURE
                && textAfter(icon.box()).findAny().isPresent();
    }

    private Stream<Element> textAfter(Box icon) {
        var beside = new Box(icon.centre().x(), icon.top(), icon.right() + WIDEST_GAP, icon.bottom());
        return layout.text().stream().filter(row -> beside.sharedArea(row.box()) > 0);
    }

    private boolean isChevronOfRow(Element icon) {
        return icon.label().equals("forward")
                && icon.box().left() > CHEVRONS_START
                && layout.text().stream()
                        .anyMatch(row -> row.box().grown(0, row.box().height()).sharesLineWith(icon.box()))
                && layout.icons().stream()
                                .filter(other -> other.label().equals(icon.label())
                                        && Math.abs(other.box().left()
                                                        - icon.box().left())
                                                < SAME_COLUMN)
                                .count()
                        >= FEWEST_CHEVRONS;
    }

    /** @param side -1 for the start of its words, and 1 for their end */
    private boolean isCut(Element row, int side, List<Box> covers) {
        double end = end(row.box(), side);
        return isText(row)
                && (Math.min(end, 1 - end) <= AT_SCREEN_EDGE
                        || (endsAtCover(row.box(), side, covers) && !isMargin(end, side, covers)));
    }

    /** Words that end where the rows clear of any cover do are whole, though a cover is beside them. */
    private boolean isMargin(double end, int side, List<Box> covers) {
        return layout.text().stream()
                        .map(Element::box)
                        .filter(box -> Math.abs(end(box, side) - end) <= SAME_MARGIN)
                        .filter(box -> covers.stream().noneMatch(cover -> cover.sharedArea(box) > 0))
                        .filter(box -> !endsAtCover(box, side, covers))
                        .count()
                >= FEWEST_AT_MARGIN;
    }

    private static boolean endsAtCover(Box box, int side, List<Box> covers) {
        double end = end(box, side);
        var beyond = new Box(end, box.top(), end, box.bottom()).grown(AT_COVER_EDGE, -box.height() / 4);
        return covers.stream().anyMatch(cover -> !cover.holdsCentreOf(box) && cover.sharedArea(beyond) > 0);
    }

    private static double end(Box box, int side) {
        return side < 0 ? box.left() : box.right();
    }

    private static Row region(String name, Box box) {
        return new Row(new Element(Element.Kind.ICON, name, box, 1), Role.REGION, false, false);
    }

    private static boolean isText(Element element) {
        return element.kind() == Element.Kind.TEXT;
    }
}
