package io.physiclaw.cli.eval;

import com.google.common.collect.Streams;
import io.physiclaw.common.Problem;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tools as a solution uses them. It knows only what their listings show. */
public final class Script {
    private static final Pattern ROW =
            Pattern.compile("(?m)^(\\d+) \\[(text|icon)] \"(.*)\" \\[[\\d.]+,([\\d.]+),[\\d.]+,([\\d.]+)] [\\d.]+$");
    private static final Pattern COVERED_FROM = Pattern.compile("AssistiveTouch button, which covers \\[([\\d.]+)");
    private static final Comparator<Row> SHORTEST = Comparator.comparingInt(row -> row.label.length());
    private static final Comparator<Row> LOWEST = Comparator.comparingDouble(row -> -row.middle);
    private static final String SWITCH = "(?i)on|off";

    private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d");

    private static final double LEVEL_WITHIN = 0.005;

    interface Tools {
        /** Returns the result's text, or throws the tool's {@link Problem}. */
        String call(String tool, Map<String, Object> arguments);
    }

    private record Row(int id, boolean icon, String label, double middle) {
        static Row of(MatchResult line) {
            return new Row(
                    Integer.parseInt(line.group(1)),
                    line.group(2).equals("icon"),
                    line.group(3),
                    (Double.parseDouble(line.group(4)) + Double.parseDouble(line.group(5))) / 2);
        }

        /** A word that shows faintly through AssistiveTouch may be listed in two pieces. */
        Row followedBy(Row next) {
            return Math.abs(next.middle - middle) < LEVEL_WITHIN ? new Row(id, icon, label + next.label, middle) : this;
        }
    }

    private final Tools tools;
    private List<Row> rows = List.of();

    Script(Tools tools) {
        this.tools = tools;
    }

    /** A call whose time ran out after its touch brings no view, and says to peek. */
    Script call(String tool, Map<String, Object> arguments) {
        rows = rowsOf(tools.call(tool, arguments));
        if (rows.isEmpty()) {
            rows = rowsOf(tools.call("peek", Map.of()));
        }
        return this;
    }

    Script open(String app) {
        return call("open_app", Map.of("name", app));
    }

    Script scrollTo(String text) {
        return call("scroll_to", Map.of("text", text));
    }

    Script tap(String text) {
        return touch("tap", text);
    }

    Script touch(String tool, String text) {
        return touch(tool, holding(text, SHORTEST));
    }

    Script tapIcon(String name) {
        return touch(
                "tap",
                rows.stream()
                        .filter(row -> row.icon && row.label.equals(name))
                        .findFirst()
                        .orElseThrow(() -> new Problem("The listing has no icon \"%s\".".formatted(name))));
    }

    /** Where AssistiveTouch floats over a button at the right edge, the refusal says how far left to aim. */
    Script tapBeside(String text, String label) {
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

    Script flipBeside(String text) {
        return tapBeside(text, SWITCH);
    }

    Script type(String field, String text) {
        return call("type_text", Map.of("element", holding(field, LOWEST).id, "text", text));
    }

    Script send(String text) {
        return type("Message", text).tap("Send");
    }

    String read(String text) {
        return holding(text, LOWEST).label;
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

    private Script touch(String tool, Row row) {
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
