package io.physiclaw.orchestrator.phone;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.Element;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A part of a row's label, with the box in which the recogniser saw it. */
public record LabelPart(String text, ScreenBox box, Element row) {
    public static LabelPart whole(Element row) {
        return new LabelPart(row.getLabel(), ScreenBox.of(row.getBox()), row);
    }

    /** Leaves out those whose place is not known. */
    public static List<LabelPart> matching(Pattern pattern, Element row) {
        return pattern.matcher(row.getLabel())
                .results()
                .flatMap(match -> between(match.start(), match.end(), row).stream())
                .toList();
    }

    /** @param from and {@code to} are indexes into the label */
    public static Optional<LabelPart> between(int from, int to, Element row) {
        String label = row.getLabel();
        ScreenBox line = ScreenBox.of(row.getBox());
        String text = label.substring(from, to);
        if (text.strip().equals(label.strip())) {
            return Optional.of(whole(row));
        }
        int[] characters = label.codePoints().toArray();
        if (row.getCharacterXCount() != characters.length || text.isBlank()) {
            return Optional.empty();
        }
        int first = label.codePointCount(0, from);
        int last = label.codePointCount(0, to) - 1;
        double half = line.width() / characters.length / 2;
        double left = IntStream.range(0, first).allMatch(at -> characters[at] == ' ')
                ? line.left()
                : Math.max(row.getCharacterX(first) - half, middleOf(first - 1, first, characters, row));
        double right = last == characters.length - 1
                ? line.right()
                : Math.min(row.getCharacterX(last) + half, middleOf(last + 1, last, characters, row));
        return Optional.of(new LabelPart(text, new ScreenBox(left, line.top(), right, line.bottom()), row))
                .filter(part -> left < right);
    }

    /** Between a character and its neighbour, or the neighbour's own place if that is a space. */
    private static double middleOf(int neighbour, int own, int[] characters, Element row) {
        return characters[neighbour] == ' '
                ? row.getCharacterX(neighbour)
                : (row.getCharacterX(neighbour) + row.getCharacterX(own)) / 2;
    }
}
