package io.physiclaw.vision.chat;

import com.google.common.collect.Streams;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.words.Vocabulary;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A line of the screen that may be the composer: a wide field between controls. The field's outline is often too pale
 * to see, so it is known by the room that the controls leave.
 *
 * @param text the hint, or the draft's last line
 * @param tools the names of those of its icons that composers have
 * @param spans whether it has something at each end, as no message has
 */
record ComposerBar(Box field, Optional<TextLine> text, Optional<Box> send, Set<String> tools, boolean spans) {
    private static final Vocabulary SEND = Vocabulary.of("chat", "send");
    private static final Vocabulary HINTS = Vocabulary.of("chat", "hint");
    private static final Vocabulary HINT_STARTS = Vocabulary.of("chat", "hint_start");
    private static final Set<String> TOOLS = Set.of("emoji", "attach", "microphone", "add", "camera", "image", "up");
    private static final Set<String> SEND_ICONS = Set.of("send", "up", "navigate", "play", "forward");

    private static final double HALF_HEIGHT = 0.035;
    private static final double NARROWEST_FIELD = 0.28;
    private static final double LEFT_END = 0.22;
    private static final double RIGHT_END = 0.8;

    /** Room for a row of tools and a navigation bar, or for a keyboard's suggestions. */
    private static final double HIGHEST_ABOVE_BOTTOM = 0.36;

    /**
     * The highest plain one wins: a keyboard or a panel below it has such icons too, and would turn its draft into a
     * message.
     */
    static Optional<ComposerBar> of(ChatPage page) {
        List<ComposerBar> bars = Stream.concat(
                        page.icons.stream()
                                .map(Element::box)
                                .filter(box -> box.centre().x() > RIGHT_END),
                        page.lines.stream()
                                .filter(line -> isSend(line) || isHint(line))
                                .map(TextLine::box))
                .map(box -> box.centre().y())
                .filter(y -> y > page.top + (page.bottom - page.top) / 3)
                .sorted()
                .flatMap(y -> at(page, y).stream())
                .toList();
        List<ComposerBar> low = bars.stream()
                .filter(bar -> page.bottom - bar.field.centre().y() < HIGHEST_ABOVE_BOTTOM)
                .toList();
        return bars.stream()
                .filter(bar -> bar.spans && bar.isPlain() && !bar.tools.isEmpty())
                .findFirst()
                .or(() -> Streams.findLast(low.stream().filter(ComposerBar::isPlain)))
                .or(() -> low.stream().filter(bar -> bar.spans).max(Comparator.comparingInt(bar -> bar.tools.size())));
    }

    /** Whether little but a composer looks like this. */
    boolean isPlain() {
        return hasHint() || tools.contains("send") || tools.size() + (tools.contains("up") ? 1 : 0) >= 2;
    }

    boolean hasHint() {
        return text.filter(ComposerBar::isHint).isPresent();
    }

    private static Optional<ComposerBar> at(ChatPage page, double y) {
        var band = new Box(0, y - HALF_HEIGHT, 1, y + HALF_HEIGHT);
        List<TextLine> lines = page.lines.stream()
                .filter(line -> band.holdsCentreOf(line.box()))
                .toList();
        List<Element> controls = Stream.concat(
                        page.icons.stream()
                                .filter(icon -> band.holdsCentreOf(icon.box()))
                                .filter(icon -> lines.stream().noneMatch(line -> isWithin(icon, line)))
                                .filter(icon -> page.standsOut(icon.box())),
                        lines.stream()
                                .filter(ComposerBar::isSend)
                                .map(line -> new Element(Element.Kind.ICON, "send", line.box(), 1)))
                .sorted(Comparator.comparingDouble(control -> control.box().left()))
                .toList();
        Box field = widestGap(band, controls);
        List<TextLine> inField = lines.stream()
                .filter(line -> isIn(field, line) && line.letterCount() > 0)
                .sorted(Comparator.comparingDouble(line -> line.box().left()))
                .toList();
        Optional<TextLine> text = inField.stream()
                .filter(ComposerBar::isHint)
                .findFirst()
                .or(() ->
                        inField.stream().filter(line -> line.letterCount() > 1).findFirst())
                .or(() -> inField.stream().findFirst());
        boolean leftEnd = field.left() > 0 ? controls.get(0).box().left() < LEFT_END : startsLeft(text);
        boolean rightEnd =
                controls.stream().anyMatch(control -> control.box().centre().x() > RIGHT_END);
        Set<String> tools = Set.copyOf(controls.stream()
                .map(Element::label)
                .filter(name -> name.equals("send") || TOOLS.contains(name))
                .toList());
        Optional<Box> send = send(
                controls.stream()
                        .filter(control -> control.box().left() >= field.right())
                        .toList(),
                text.filter(line -> !isHint(line)).isPresent());
        return field.width() < NARROWEST_FIELD
                ? Optional.empty()
                : Optional.of(new ComposerBar(field, text, send, tools, (leftEnd || startsLeft(text)) && rightEnd));
    }

    /** Beside a draft, the last control sends unless it is known to do something else. */
    private static Optional<Box> send(List<Element> afterField, boolean hasDraft) {
        return Streams.findLast(afterField.stream().filter(control -> SEND_ICONS.contains(control.label())))
                .or(() -> Streams.findLast(afterField.stream())
                        .filter(last -> hasDraft
                                && last.label().isEmpty()
                                && last.box().centre().x() > RIGHT_END))
                .map(Element::box);
    }

    /** Messages pass under a composer that floats, but start before its field. */
    static boolean isIn(Box field, TextLine line) {
        return field.holdsCentreOf(line.box()) && line.box().left() > field.left() - 0.015;
    }

    private static boolean startsLeft(Optional<TextLine> text) {
        return text.filter(line -> line.box().left() < LEFT_END).isPresent();
    }

    private static Box widestGap(Box band, List<Element> controls) {
        Box widest = new Box(0, band.top(), 0, band.bottom());
        double from = 0;
        for (int i = 0; i <= controls.size(); i++) {
            double to = i < controls.size() ? controls.get(i).box().left() : 1;
            if (to - from > widest.width()) {
                widest = new Box(from, band.top(), to, band.bottom());
            }
            from = i < controls.size() ? Math.max(from, controls.get(i).box().right()) : 1;
        }
        return widest;
    }

    /** An emoji among words is no control. */
    private static boolean isWithin(Element icon, TextLine line) {
        return line.letterCount() > 2 && line.box().holdsCentreOf(icon.box());
    }

    private static boolean isSend(TextLine line) {
        return line.box().centre().x() > RIGHT_END && SEND.has(line.text());
    }

    private static boolean isHint(TextLine line) {
        // A cursor before it may be read as a stroke.
        return Stream.of(line.text(), line.text().replaceFirst("^[Il1]", ""))
                .anyMatch(text -> HINTS.has(text) || HINT_STARTS.starts(text));
    }
}
