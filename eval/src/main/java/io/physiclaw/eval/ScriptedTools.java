package io.physiclaw.eval;

import com.google.common.collect.Streams;
import io.physiclaw.common.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tools as a solution uses them. It knows only what their listings show. */
final class ScriptedTools {
    private static final Pattern ROW = Pattern.compile(
            "(?m)^(\\d+) \\[(text|icon)] \"(.*)\" \\[([\\d.]+),([\\d.]+),([\\d.]+),([\\d.]+)] [\\d.]+$");
    private static final Pattern COVERED_FROM = Pattern.compile("AssistiveTouch button, which covers \\[([\\d.]+)");
    private static final Pattern REST_OF_TEXT = Pattern.compile("skip: (\\d+)|before the first character");
    private static final Comparator<Row> SHORTEST = Comparator.comparingInt(row -> row.label.length());
    private static final Comparator<Row> LOWEST = Comparator.comparingDouble(row -> -row.middle);
    private static final String SWITCH = "(?i)on|off";

    private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d");

    private static final double LEVEL_WITHIN = 0.005;
    private static final int MOST_CALLS = 3;

    interface Tools {
        /** Returns the result's text, or throws the tool's {@link Problem}. */
        String call(String tool, Map<String, Object> arguments);
    }

    record Row(int id, boolean icon, String label, double centre, double middle) {
        static Row of(MatchResult line) {
            return new Row(
                    Integer.parseInt(line.group(1)),
                    line.group(2).equals("icon"),
                    line.group(3),
                    (Double.parseDouble(line.group(4)) + Double.parseDouble(line.group(6))) / 2,
                    (Double.parseDouble(line.group(5)) + Double.parseDouble(line.group(7))) / 2);
        }

        /** A word that shows faintly through AssistiveTouch may be listed in two pieces. */
        Row followedBy(Row next) {
            return Math.abs(next.middle - middle) < LEVEL_WITHIN
                    ? new Row(id, icon, label + next.label, centre, middle)
                    : this;
        }
    }

    private final Tools tools;
    private List<Row> rows = List.of();
    private String result = "";

    ScriptedTools(Tools tools) {
        this.tools = tools;
    }

    /** A call whose time ran out after its touch brings no view, and says to peek. */
    ScriptedTools call(String tool, Map<String, Object> arguments) {
        result = tools.call(tool, arguments);
        rows = rowsOf(result);
        if (rows.isEmpty()) {
            result += "\n" + tools.call("peek", Map.of());
            rows = rowsOf(result);
        }
        return this;
    }

    List<Row> rows() {
        return rows;
    }

    /** For a tool that goes on from where its time ran out, and says to call again. */
    private ScriptedTools callUntilDone(String tool, Map<String, Object> arguments) {
        for (int calls = 1; ; calls++) {
            try {
                return call(tool, arguments);
            } catch (Problem problem) {
                if (problem.kind() != Problem.Kind.OUT_OF_TIME || calls == MOST_CALLS) {
                    throw problem;
                }
            }
        }
    }

    ScriptedTools open(String app) {
        return callUntilDone("open_app", Map.of("name", app));
    }

    ScriptedTools scrollTo(String text) {
        return callUntilDone("scroll_to", Map.of("text", text));
    }

    /** Along the carousel under a heading. */
    ScriptedTools scrollRightTo(String text, String heading) {
        double top = holding(heading, SHORTEST).middle + 0.03;
        return callUntilDone(
                "scroll_to", Map.of("text", text, "towards", "right", "within", List.of(0.0, top, 1.0, top + 0.2)));
    }

    /** @param shown the words that a wheel has chosen, or a slider's label */
    ScriptedTools pick(String shown, String value) {
        return call("pick", Map.of("element", holding(shown, SHORTEST).id, "text", shown, "value", value));
    }

    ScriptedTools pickTime(String shown, String time) {
        return pick(shown.substring(0, 2), time.substring(0, 2)).pick(shown.substring(3), time.substring(3));
    }

    /** By the middle of the row, since AssistiveTouch may float over either end. */
    ScriptedTools carry(String text, String toPlaceOf) {
        List<Double> from = List.of(0.5, holding(text, SHORTEST).middle);
        return call(
                "drag", Map.of("bbox", from, "to", List.of(0.5, holding(toPlaceOf, SHORTEST).middle), "hold", true));
    }

    ScriptedTools tap(String text) {
        return touch("tap", text);
    }

    ScriptedTools touch(String tool, String text) {
        try {
            return touch(tool, holding(text, SHORTEST));
        } catch (Problem problem) {
            // A banner that leaves while the stylus is on its way stops a touch, and the result says to choose again.
            if (!String.valueOf(problem.getMessage()).matches("(?s).*(?i:choose again).*Nothing was touched.*")) {
                throw problem;
            }
            return call("peek", Map.of()).touch(tool, holding(text, SHORTEST));
        }
    }

    ScriptedTools tapIcon(String name) {
        return touch(
                "tap",
                rows.stream()
                        .filter(row -> row.icon && row.label.equals(name))
                        .findFirst()
                        .orElseThrow(() -> new Problem("The listing has no icon \"%s\".".formatted(name))));
    }

    /** Where AssistiveTouch floats over a button at the right edge, the refusal says how far left to aim. */
    ScriptedTools tapBeside(String text, String label) {
        Row button = beside(text, label);
        try {
            return touch("tap", button);
        } catch (Problem refusal) {
            Matcher covered = COVERED_FROM.matcher(String.valueOf(refusal.getMessage()));
            if (!covered.find()) {
                throw refusal;
            }
            double edge = Double.parseDouble(covered.group(1));
            return call(
                    "tap",
                    Map.of("bbox", List.of(edge - 0.05, button.middle - 0.005, edge - 0.02, button.middle + 0.005)));
        }
    }

    ScriptedTools flipBeside(String text) {
        return tapBeside(text, SWITCH);
    }

    ScriptedTools type(String field, String text) {
        return enter(text, Map.of("element", holding(field, LOWEST).id, "text", text));
    }

    ScriptedTools retype(String field, String text) {
        return enter(text, Map.of("element", holding(field, LOWEST).id, "text", text, "replace", true));
    }

    /** A call that runs out of time says how much of the text is in. */
    private ScriptedTools enter(String text, Map<String, Object> arguments) {
        try {
            return call("type_text", arguments);
        } catch (Problem problem) {
            Matcher rest = REST_OF_TEXT.matcher(String.valueOf(problem.getMessage()));
            if (!rest.find()) {
                throw problem;
            }
            return rest.group(1) == null
                    ? call("type_text", Map.of("text", text))
                    : enter(text, Map.of("text", text, "skip", Integer.parseInt(rest.group(1))));
        }
    }

    ScriptedTools send(String text) {
        return type("Message", text).tap("Send");
    }

    String read(String text) {
        return holding(text, LOWEST).label;
    }

    /** The pattern's group in the last result, which may hold more than the listing does. */
    String told(String pattern) {
        Matcher found = Pattern.compile(pattern).matcher(result);
        if (!found.find()) {
            throw new Problem("The result has nothing like %s.".formatted(pattern));
        }
        return found.group(1);
    }

    List<String> readList() {
        List<String> lines = new ArrayList<>();
        do {
            call("read_list", Map.of());
            result.lines().filter(line -> line.startsWith("- ")).forEach(lines::add);
        } while (result.contains("Call read_list again"));
        return lines;
    }

    String readUnder(String text) {
        Row above = holding(text, SHORTEST);
        return rows.stream()
                .filter(row -> !row.icon && row.middle > above.middle + LEVEL_WITHIN)
                .min(Comparator.comparingDouble(
                        row -> Math.hypot(row.centre - above.centre, row.middle - above.middle)))
                .orElseThrow(() -> new Problem("The listing has no row under \"%s\".".formatted(text)))
                .label;
    }

    String readBeside(String text, String label) {
        return beside(text, label).label;
    }

    String priceBeside(String text) {
        return readBeside(text, "\\D?\\d+");
    }

    boolean isOnBeside(String text) {
        return readBeside(text, SWITCH).equalsIgnoreCase("on");
    }

    private ScriptedTools touch(String tool, Row row) {
        return call(tool, Map.of("element", row.id));
    }

    private Row holding(String text, Comparator<Row> best) {
        List<Row> texts = rows.stream().filter(row -> !row.icon).toList();
        Predicate<Row> holds = row -> squeezed(row.label).contains(squeezed(text));
        return texts.stream()
                .filter(holds)
                .min(best)
                .or(() -> Streams.zip(texts.stream(), texts.stream().skip(1), Row::followedBy)
                        .filter(holds)
                        .min(best))
                .orElseThrow(() -> new Problem("The listing has no row with \"%s\".".formatted(text)));
    }

    /** The row that matches a pattern and is most nearly level with a text. */
    private Row beside(String text, String pattern) {
        double level = holding(text, SHORTEST).middle;
        return rows.stream()
                .filter(row -> !row.icon && row.label.matches(pattern))
                .min(Comparator.comparingDouble(row -> Math.abs(row.middle - level)))
                .orElseThrow(() -> new Problem("The listing has no row like %s.".formatted(pattern)));
    }

    /** Without the status bar's clock, which heads a listing and would pass for an alarm. */
    private static List<Row> rowsOf(String result) {
        List<Row> listed = ROW.matcher(result).results().map(Row::of).toList();
        return listed.stream()
                .filter(row -> row.middle - listed.get(0).middle > 2 * LEVEL_WITHIN
                        || !CLOCK.matcher(row.label).find())
                .toList();
    }

    private static String squeezed(String text) {
        return text.replace(" ", "");
    }
}
