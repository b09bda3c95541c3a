package io.physiclaw.eval;

import static java.util.stream.Collectors.joining;

import io.physiclaw.common.Problem;
import io.physiclaw.common.text.Labels;
import io.physiclaw.eval.ScriptedTools.Row;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A task of MiniWoB++ as its listings show it: an instruction, and an area below it. */
final class MiniWobPage {
    /** One of the page's pixels, of which 160 span the screen, as a share of the screen's height. */
    static final double PX = 0.0029;

    private static final double FIRST_LINE_TO_AREA = 43 * PX;
    private static final double STATUS_BAR = 0.05;
    private static final double TOOLBAR = 0.86;
    private static final double MOST_MISREAD = 0.34;

    private final ScriptedTools script;
    private final Row firstLine;
    private final String instruction;

    MiniWobPage(ScriptedTools script) {
        this.script = script.call("wait_for", Map.of("state", "still"));
        List<Row> words = script.rows().stream()
                .filter(row ->
                        !row.icon() && row.middle() > STATUS_BAR && row.label().length() > 2)
                .filter(row -> !row.label().contains("/miniwob"))
                .toList();
        firstLine = words.stream().findFirst().orElseThrow(() -> new Problem("The listing has no instruction."));
        instruction = words.stream()
                .filter(row -> !isInArea(row))
                .map(row -> row.label().replace("…", ""))
                .collect(joining(" "));
    }

    boolean asks(String words) {
        return instruction.contains(words);
    }

    /** The pattern's group in the instruction. */
    String asked(String pattern) {
        return Pattern.compile(pattern)
                .matcher(instruction)
                .results()
                .map((MatchResult match) -> match.group(1).strip())
                .findFirst()
                .orElseThrow(() -> new Problem("The instruction has nothing like %s.".formatted(pattern)));
    }

    String quoted() {
        return asked("[\"“”](.+?)[\"“”]");
    }

    Stream<Row> rows() {
        return script.rows().stream().filter(this::isInArea);
    }

    Stream<Row> rows(String pattern) {
        return rows().filter(row -> !row.icon() && row.label().matches(pattern));
    }

    Row row(String pattern) {
        return rows(pattern)
                .findFirst()
                .orElseThrow(() -> new Problem("The listing has no row like %s.".formatted(pattern)));
    }

    /** Random letters may be read one way in the instruction and another in the area. */
    Optional<Row> find(String label) {
        return rows(Pattern.quote(label))
                .findFirst()
                .or(() -> rows(".+")
                        .filter(row -> Labels.sameLetters(row.label(), label))
                        .findFirst())
                .or(() -> rows(".+")
                        .filter(row -> Labels.alike(row.label(), label, MOST_MISREAD))
                        .findFirst());
    }

    Row saying(String label) {
        return find(label).orElseThrow(() -> new Problem("The listing has no row \"%s\".".formatted(label)));
    }

    Row levelWith(Row other, String pattern) {
        return rows(pattern)
                .filter(row -> !row.equals(other))
                .min(Comparator.comparingDouble(row -> Math.abs(row.middle() - other.middle())))
                .orElseThrow(() -> new Problem("The listing has no row like %s.".formatted(pattern)));
    }

    boolean isFinished() {
        return find("Finished").isPresent();
    }

    MiniWobPage call(String tool, Map<String, Object> arguments) {
        script.call(tool, arguments);
        return this;
    }

    MiniWobPage tap(String label) {
        return tap(saying(label));
    }

    MiniWobPage tap(Row row) {
        return call("tap", Map.of("element", row.id()));
    }

    MiniWobPage tapWord(String word, Row row) {
        return call("tap", Map.of("element", row.id(), "text", word));
    }

    MiniWobPage tapAt(double x, double y) {
        return call("tap", Map.of("bbox", List.of(x, y)));
    }

    /** An empty field has no row, so it is found from a label or a button. */
    MiniWobPage typeAt(double x, double y, String text) {
        return call("type_text", Map.of("bbox", List.of(x, y), "text", text));
    }

    MiniWobPage typeAboveSubmit(int pixels, String text) {
        Row submit = saying("Submit");
        return typeAt(submit.centre(), submit.middle() - pixels * PX, text);
    }

    MiniWobPage typeUnder(String label, String text) {
        return typeAt(0.35, saying(label).middle() + 24 * PX, text);
    }

    MiniWobPage submit() {
        return press("Submit");
    }

    /** A tap on the instruction puts away a keyboard that covers the button. */
    MiniWobPage press(String button) {
        if (find(button).isEmpty()) {
            tapAt(firstLine.centre(), firstLine.middle());
        }
        return tap(button);
    }

    private boolean isInArea(Row row) {
        return row.middle() > firstLine.middle() + FIRST_LINE_TO_AREA && row.middle() < TOOLBAR;
    }
}
