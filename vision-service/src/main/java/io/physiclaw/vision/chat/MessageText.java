package io.physiclaw.vision.chat;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.words.Vocabulary;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Picks what people wrote out of the text between header and composer. Apps set all else smaller, or in colour. */
final class MessageText {
    private static final Vocabulary PINNED = Vocabulary.of("chat", "pinned");
    private static final Vocabulary SELF = Vocabulary.of("chat", "self");
    private static final Pattern LINK_OR_NUMBER = Pattern.compile("[\\d@#/]|\\w\\.\\w");

    private static final int LONGEST_NAME = 24;
    private static final double USUAL_SIZE = 0.04;
    private static final double SMALLEST_SIZE = 0.029;
    private static final double SMALL = 0.86;
    private static final double PORTRAIT_MARGIN = 0.14;
    private static final double COLOURED_LEVELS = 45;

    private final ChatPage page;
    private final List<TextLine> all;
    private final double size;
    private final List<TextLine> stamps;
    private final List<TextLine> lines;

    MessageText(ChatPage page, List<TextLine> text) {
        this.page = page;
        all = text.stream()
                .filter(line -> line.letterCount() > 0)
                .map(line -> BubbleTimestamps.withoutTrailing(line, page))
                .toList();
        size = messageSize();
        stamps = all.stream().filter(this::isStamp).toList();
        lines = whole(all.stream()
                .filter(line -> !stamps.contains(line) && !isOrnament(line))
                .toList());
    }

    List<Bubble> bubbles() {
        List<Paragraph> paragraphs =
                Paragraph.of(lines.stream().filter(line -> !hasNeighbour(line)).toList());
        return paragraphs.stream()
                .filter(each -> !each.isCentred() && !PINNED.starts(each.first().text()))
                .filter(each -> each.rest().isEmpty() || !SELF.has(each.first().text()))
                .filter(each -> paragraphs.stream().noneMatch(next -> isQuotedBy(each, next)))
                .flatMap(each -> withoutSender(each).stream())
                .filter(each -> !isSmall(each))
                .map(this::bubble)
                .toList();
    }

    /** The lines that stand beside another, as suggested replies and a table's cells do, and messages never. */
    long linesSideBySide() {
        return lines.stream().filter(this::hasNeighbour).count();
    }

    /** That of the largest type in which much is written. */
    private double messageSize() {
        List<TextLine> words = all.stream()
                .filter(line ->
                        line.letterCount() > 3 && line.size() < 1.5 * USUAL_SIZE && !BubbleTimestamps.mayBeOne(line))
                .sorted(Comparator.comparingDouble(TextLine::size).reversed())
                .toList();
        double left =
                0.3 * words.stream().mapToDouble(line -> line.box().width()).sum();
        for (TextLine line : words) {
            left -= line.box().width();
            if (left <= 0) {
                return Math.max(line.size(), SMALLEST_SIZE / SMALL);
            }
        }
        return USUAL_SIZE;
    }

    private boolean isStamp(TextLine line) {
        if (BubbleTimestamps.mayBeOne(line)) {
            return line.size() < SMALL * size
                    || all.stream().anyMatch(other -> trails(line, other) || closes(line, other));
        }
        // Type this small is often misread.
        return line.hasDigit()
                && line.letterCount() <= 7
                && all.stream()
                        .anyMatch(other -> trails(line, other)
                                && line.box().top() > other.box().top() + size / 4);
    }

    private boolean trails(TextLine line, TextLine words) {
        return words.box().right() < line.box().left() + size / 2
                && words.box().left() < line.box().left() - size
                && (words.box().right() > PORTRAIT_MARGIN || words.text().matches(".*\\p{Ll}.*"))
                && isLevel(line, words);
    }

    /** A message's own last line would be as large and as dark as the one above. */
    private boolean closes(TextLine line, TextLine words) {
        double gap = line.box().top() - words.box().bottom();
        return gap > 0
                && gap < size
                && line.box().left() > words.box().left() - size
                && (line.size() < 0.93 * words.size()
                        || page.colours(line.box()).contrast()
                                < 0.75 * page.colours(words.box()).contrast());
    }

    /** A portrait's initials, or a stray mark that was read as a character. */
    private boolean isOrnament(TextLine line) {
        Box box = line.box();
        if (line.letterCount() > 2) {
            return false;
        }
        boolean inMargin = box.right() < PORTRAIT_MARGIN || box.left() > 1 - PORTRAIT_MARGIN;
        boolean initials = line.text().matches("\\p{Lu}+|.") && !line.text().matches("OK|\\p{IsHan}|\\d");
        boolean beside = all.stream()
                .anyMatch(other -> !other.equals(line) && !BubbleTimestamps.mayBeOne(other) && isLevel(line, other));
        return (inMargin && (initials || beside)) || (beside && line.letterCount() == 1) || !page.standsOut(box);
    }

    /** The reader splits a line at an emoji or a wide gap. */
    private List<TextLine> whole(List<TextLine> pieces) {
        List<TextLine> whole = new ArrayList<>();
        for (TextLine piece : pieces.stream()
                .sorted(Comparator.comparingDouble(line -> line.box().left()))
                .toList()) {
            whole.stream()
                    .filter(start -> start.box().sharesLineWith(piece.box()) && adjoin(start.box(), piece.box()))
                    .findFirst()
                    .ifPresentOrElse(
                            start -> whole.set(whole.indexOf(start), start.followedBy(piece)), () -> whole.add(piece));
        }
        whole.sort(Comparator.comparingDouble(line -> line.box().top()));
        return whole;
    }

    private boolean adjoin(Box start, Box piece) {
        return piece.left() - start.right() < 1.9 * size
                || page.surfaceAround(start.union(piece))
                        .filter(surface -> surface.width() < Bubble.WIDEST)
                        .isPresent();
    }

    private boolean hasNeighbour(TextLine line) {
        return lines.stream()
                .anyMatch(other -> !other.equals(line)
                        && other.box().sharesLineWith(line.box())
                        && other.size() > SMALL * line.size());
    }

    /** A reply begins with the message that it answers, a little indented, and named or smaller. */
    private boolean isQuotedBy(Paragraph quote, Paragraph reply) {
        double indent = quote.box().left() - reply.box().left();
        double gap = reply.box().top() - quote.box().bottom();
        return reply.box().left() < BubbleSides.LEFT_COLUMN_ENDS
                && indent > 0.15 * size
                && indent < 1.5 * size
                && gap > 0
                && gap < 1.6 * size
                && !isSmall(reply)
                && (beginsWithName(quote) || quote.size() < 0.94 * reply.size())
                && quote.box().left() < 1 - quote.box().right();
    }

    private Optional<Paragraph> withoutSender(Paragraph paragraph) {
        return beginsWithName(paragraph) ? paragraph.rest() : Optional.of(paragraph);
    }

    private boolean beginsWithName(Paragraph paragraph) {
        TextLine first = paragraph.first();
        if (first.letterCount() > LONGEST_NAME
                || LINK_OR_NUMBER.matcher(first.text()).find()) {
            return false;
        }
        AreaColours colours = page.colours(first.box());
        return paragraph
                .rest()
                .map(Paragraph::longest)
                .map(next -> first.size() < SMALL * Math.min(size, next.size())
                        || colours.foreground()
                                        .tintDistanceTo(page.colours(next.box()).foreground())
                                > COLOURED_LEVELS / 2)
                .orElse(colours.foreground().chroma() > colours.background().chroma() + COLOURED_LEVELS);
    }

    /** Sizes are only roughly known, and that of a short word least, so text in a bubble has some leeway. */
    private boolean isSmall(Paragraph paragraph) {
        double inBubble = paragraph.longest().letterCount() < 8 ? 0.72 : 0.8;
        return paragraph.size() < (page.surfaceAround(paragraph.box()).isPresent() ? inBubble : SMALL) * size;
    }

    private Bubble bubble(Paragraph paragraph) {
        Box text = paragraph.box();
        Box reach = new Box(text.left(), text.top(), 1, text.bottom() + 1.1 * size);
        Box written =
                stamps.stream().map(TextLine::box).filter(reach::holdsCentreOf).reduce(text, Box::union);
        return new Bubble(
                paragraph,
                written,
                page.surfaceAround(text).filter(surface -> surface.width() < Bubble.WIDEST),
                page.colours(paragraph.longest().box()).background());
    }

    private boolean isLevel(TextLine one, TextLine other) {
        return Math.abs(one.box().centre().y() - other.box().centre().y()) < size;
    }
}
