package io.physiclaw.simulator.firmware;

import io.physiclaw.simulator.firmware.Bench.Timed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What FluidNC's host build did from one boot to the next, and how a replay of it differs. docs/developers/simulated-board.md
 * gives the rules.
 */
record FluidNcRecording(List<Timed<String>> rows) {
    private static final String SENT = ">> ";
    private static final String RECEIVED = "<< ";
    private static final String COIL = "** coil ";
    private static final double TOLERANCE_MS = 150;
    private static final double TOLERANCE_MM = 0.03;
    /** The host build looks at its input only every 50 ms while a line waits. */
    private static final double LATE_STOP_SECONDS = 0.06;

    private static final Pattern POSITION = Pattern.compile("MPos:([-.\\d]+),([-.\\d]+)");
    private static final Pattern FEED = Pattern.compile("G91 G1 [^F]*F(\\d+)");

    static List<FluidNcRecording> parse(List<String> lines) {
        List<FluidNcRecording> boots = new ArrayList<>();
        boolean booted = false;
        for (String line : lines) {
            String[] cells = line.split("\t", 2);
            if (booted) {
                boots.get(boots.size() - 1).rows.add(new Timed<>(Double.parseDouble(cells[0]), cells[1]));
                booted = !cells[1].equals("!! hard reset");
            } else if (cells[1].startsWith(RECEIVED + "Grbl")) {
                boots.add(new FluidNcRecording(new ArrayList<>()));
                booted = true;
            }
        }
        return boots;
    }

    List<String> differencesFromReplay(Dialect dialect) {
        Bench bench = replay(dialect);
        List<Timed<String>> recorded = valuesOf(RECEIVED);
        List<String> differences = new ArrayList<>();
        compare(
                valuesOf(COIL),
                bench.coil.stream()
                        .map(change -> new Timed<>(change.ms(), change.value().toString()))
                        .toList(),
                differences);
        // Separate tasks print these, so their order is fixed only within a kind.
        for (String kind : List.of("<.*", "Grbl.*", "ok|error.*", "[$\\[A].*")) {
            Predicate<String> isOfKind = Pattern.compile(kind).asMatchPredicate();
            compare(only(recorded, isOfKind), only(bench.replies, isOfKind), differences);
        }
        compareMoves(only(recorded, POSITION.asPredicate()), only(bench.replies, POSITION.asPredicate()), differences);
        return differences;
    }

    /** Each write goes at its recorded time, but not before the acknowledgements that the recorded host had seen. */
    private Bench replay(Dialect dialect) {
        var bench = new Bench(dialect);
        int acknowledged = 0;
        for (Timed<String> row : rows) {
            if (row.value().equals(RECEIVED + "ok")) {
                acknowledged++;
            } else if (row.value().startsWith(SENT)) {
                bench.runUntil(row.ms());
                while (only(bench.replies, "ok"::equals).size() < acknowledged && bench.runOneEvent()) {}
                bench.send(Recording.unescape(row.value().substring(SENT.length())));
            }
        }
        Timed<String> last = rows.get(rows.size() - 1);
        bench.runUntil(last.ms() + (last.value().startsWith("!!") ? 0 : TOLERANCE_MS));
        return bench;
    }

    private static void compare(List<Timed<String>> recorded, List<Timed<String>> replayed, List<String> differences) {
        for (int i = 0; i < Math.min(recorded.size(), replayed.size()); i++) {
            Timed<String> wanted = recorded.get(i);
            Timed<String> got = replayed.get(i);
            if (!essence(wanted.value()).equals(essence(got.value()))
                    || Math.abs(wanted.ms() - got.ms()) > TOLERANCE_MS) {
                differences.add("recorded %s, replayed %s".formatted(wanted, got));
                return;
            }
        }
        if (recorded.size() != replayed.size()) {
            differences.add("%d recorded, %d replayed".formatted(recorded.size(), replayed.size()));
        }
    }

    /** From one report to the next, since a stop that came late shifts every later position. */
    private void compareMoves(List<Timed<String>> recorded, List<Timed<String>> replayed, List<String> differences) {
        for (int i = 1; i < Math.min(recorded.size(), replayed.size()); i++) {
            Point wanted = position(recorded.get(i)).minus(position(recorded.get(i - 1)));
            Point got = position(replayed.get(i)).minus(position(replayed.get(i - 1)));
            boolean stopped = recorded.get(i).value().startsWith("<Alarm");
            double toleranceMm =
                    TOLERANCE_MM + (stopped ? mmPerSecondBy(recorded.get(i).ms()) * LATE_STOP_SECONDS : 0);
            if (wanted.minus(got).length() > toleranceMm) {
                differences.add("moved %s by %s, but %s in the replay".formatted(wanted, recorded.get(i), got));
            }
        }
    }

    private double mmPerSecondBy(double ms) {
        return valuesOf(SENT).stream()
                .filter(write -> write.ms() < ms)
                .flatMap(write -> FEED.matcher(write.value()).results())
                .mapToDouble(feed -> Double.parseDouble(feed.group(1)) / 60)
                .reduce(0, (earlier, later) -> later);
    }

    private List<Timed<String>> valuesOf(String event) {
        return rows.stream()
                .filter(row -> row.value().startsWith(event))
                .map(row -> new Timed<>(row.ms(), row.value().substring(event.length())))
                .toList();
    }

    private static List<Timed<String>> only(List<Timed<String>> lines, Predicate<String> wanted) {
        return lines.stream().filter(line -> wanted.test(line.value())).toList();
    }

    /** Without the build's name, the position, and the fields whose turn depends on polls that the log leaves out. */
    private static String essence(String line) {
        return line.replaceAll("v4\\S+ \\(\\S+\\)|\\|(MPos|WCO|Ov):[-.,\\d]+", "");
    }

    private static Point position(Timed<String> report) {
        Matcher axes = POSITION.matcher(report.value());
        return axes.find()
                ? new Point(Double.parseDouble(axes.group(1)), Double.parseDouble(axes.group(2)))
                : Point.ZERO;
    }
}
