package io.physiclaw.vision.chat;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.words.Vocabulary;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The bar above the messages.
 *
 * @param mirrored whether it is laid out from right to left, which puts the phone's own messages on the left
 */
record ChatHeader(String title, double bottom, boolean mirrored) {
    private static final Vocabulary CONTROLS = Vocabulary.of("chat", "header_control");
    private static final Pattern CHEVRONS = Pattern.compile("^[<‹〈く←\\s]+|[>›〉\\s]+$");
    private static final Pattern CLOCK = Pattern.compile("\\d[:：]\\d\\d");
    private static final Pattern COUNT = Pattern.compile("[(（]?\\d{1,4}\\+?[)）]?$");

    /** Far enough for a name under a portrait. */
    private static final double DEEPEST_TITLE = 0.24;

    private static final double ROW_HEIGHT = 0.11;
    private static final double BACK_LABEL_STARTS_BY = 0.1;
    private static final double ACTIONS_START = 0.7;
    private static final double SUBTITLE_DEPTH = 0.05;

    static Optional<ChatHeader> of(ChatPage page) {
        Optional<Box> arrow = page.icons.stream()
                .filter(icon -> icon.label().equals("back") || icon.label().equals("forward"))
                .map(Element::box)
                .filter(box -> box.centre().y() < page.top + 1.5 * ROW_HEIGHT)
                .min(Comparator.comparingDouble(Box::left));
        boolean mirrored = arrow.filter(box -> box.left() > 0.85).isPresent();
        // A status bar is not always found.
        double backArrowTop =
                arrow.filter(box -> box.right() < 0.2).map(Box::top).orElse(page.top);
        List<TextLine> names = page.lines.stream()
                .filter(line -> line.box().centre().y() < page.top + DEEPEST_TITLE
                        && line.box().left() < ACTIONS_START
                        && line.box().bottom() > backArrowTop
                        && isName(line))
                .toList();
        return names.stream()
                .filter(line -> names.stream().noneMatch(other -> yields(line, other)))
                .findFirst()
                .map(title -> new ChatHeader(text(title, arrow), title.box().bottom() + SUBTITLE_DEPTH, mirrored));
    }

    static ChatHeader covered(ChatPage page) {
        return new ChatHeader("", page.top + ROW_HEIGHT, false);
    }

    private static boolean isName(TextLine line) {
        String words = COUNT.matcher(withoutChevrons(line)).replaceAll("");
        boolean backLabel = line.box().centre().x() < 0.3 && CONTROLS.has(words);
        return !backLabel
                && !CLOCK.matcher(line.text()).find()
                && words.codePoints().anyMatch(Character::isLetterOrDigit);
    }

    /** A back label, a portrait's initials and an icon that was read as a letter give way to the name beside or under them. */
    private static boolean yields(TextLine line, TextLine other) {
        double below = other.box().centre().y() - line.box().centre().y();
        boolean level = Math.abs(below) < ROW_HEIGHT / 3 && other.letterCount() > 1;
        boolean before = other.box().left() > line.box().right();
        boolean after = other.box().right() < line.box().left() && other.box().left() >= BACK_LABEL_STARTS_BY;
        boolean initials = line.text().matches("\\p{Lu}{1,2}|.");
        boolean under = below > ROW_HEIGHT / 2
                && Math.abs(other.box().centre().x() - line.box().centre().x()) < 0.04
                && Math.abs(line.box().centre().x() - 0.5) < 0.04;
        return (level && before && (initials || line.box().left() < BACK_LABEL_STARTS_BY))
                || (level && after && line.letterCount() < other.letterCount())
                || (under && initials);
    }

    /** An arrow that stands close may be read as a first character. */
    private static String text(TextLine title, Optional<Box> arrow) {
        boolean joined = arrow.filter(title.box()::holdsCentreOf)
                .filter(box -> box.right() < 0.2)
                .isPresent();
        return joined && title.letterCount() > 1 ? title.text().substring(1).strip() : withoutChevrons(title);
    }

    private static String withoutChevrons(TextLine line) {
        return CHEVRONS.matcher(line.text()).replaceAll("");
    }
}
