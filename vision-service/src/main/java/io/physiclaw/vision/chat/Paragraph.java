package io.physiclaw.vision.chat;

import static java.util.stream.Collectors.joining;

import io.physiclaw.vision.image.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Lines that follow each other more closely than two bubbles can. */
record Paragraph(List<TextLine> lines) {
    // In ems.
    private static final double DEEPEST_INDENT = 2.5;
    private static final double WIDEST_PITCH = 1.75;

    /** @param lines from the top down */
    static List<Paragraph> of(List<TextLine> lines) {
        List<List<TextLine>> groups = new ArrayList<>();
        for (TextLine line : lines) {
            groups.stream()
                    .filter(group -> continues(group.get(group.size() - 1), line))
                    .findFirst()
                    .ifPresentOrElse(group -> group.add(line), () -> groups.add(new ArrayList<>(List.of(line))));
        }
        return groups.stream().map(Paragraph::new).toList();
    }

    Box box() {
        return lines.stream().map(TextLine::box).reduce(Box::union).orElseThrow();
    }

    String text() {
        return lines.stream().map(TextLine::text).collect(joining("\n"));
    }

    TextLine first() {
        return lines.get(0);
    }

    /** Without the first line. */
    Optional<Paragraph> rest() {
        return lines.size() > 1 ? Optional.of(new Paragraph(lines.subList(1, lines.size()))) : Optional.empty();
    }

    TextLine longest() {
        return lines.stream()
                .max(Comparator.comparingDouble(line -> line.box().width()))
                .orElseThrow();
    }

    /** Its lines are centred on the screen, as a notice's are. */
    boolean isCentred() {
        return lines.stream().allMatch(line -> Math.abs(line.box().centre().x() - 0.5) < 0.025)
                && lines.stream().anyMatch(line -> line.box().left() > box().left() + size() / 2);
    }

    double size() {
        return longest().size();
    }

    private static boolean continues(TextLine above, TextLine line) {
        double em = (above.size() + line.size()) / 2;
        double pitch = line.box().centre().y() - above.box().centre().y();
        return Math.abs(line.box().left() - above.box().left()) < DEEPEST_INDENT * em
                && pitch > em / 2
                && pitch < WIDEST_PITCH * em;
    }
}
