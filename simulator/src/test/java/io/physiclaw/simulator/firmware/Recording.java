package io.physiclaw.simulator.firmware;

import io.physiclaw.simulator.firmware.Bench.Timed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A session with real GRBL, and how a replay of it differs. docs/developers/simulated-board.md gives the rules. */
record Recording(String name, String heading, List<Row> rows) {
    private static final double TOLERANCE_MS = 6;
    private static final double IN_MOTION_TOLERANCE_SECONDS = 0.004;
    private static final double DEAD_STOP_TOLERANCE_MM = 0.05;
    private static final double ONE_STEP_MM = 0.02;
    private static final int ONE_SLICE_OF_FEED = 120;
    private static final Pattern MOTION = Pattern.compile("MPos:([-.\\d]+),([-.\\d]+),0\\.000\\|FS:(\\d+)");
    private static final Pattern STORED_SETTING = Pattern.compile("\\$(\\d+)=(\\d+) stored");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(n|r|x..)");

    record Row(double ms, String event, String value) {}

    static Recording parse(String name, List<String> lines) {
        List<Row> rows = lines.stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(cells -> new Row(Double.parseDouble(cells[0]), cells[1], cells[2]))
                .toList();
        return new Recording(name, lines.get(0), rows);
    }

    List<String> differencesFromReplay() {
        Bench bench = replay();
        boolean stopsDead = rows.stream().anyMatch(row -> row.value().equals("ALARM:3"));
        var differences = new ArrayList<String>();
        differences.addAll(compare("recv", value -> value, bench.replies, (a, b) -> sameReply(a, b, stopsDead)));
        differences.addAll(compare("coil", Integer::valueOf, bench.coil, Integer::equals));
        differences.addAll(compare(
                "rest", Recording::point, bench.rests(), (a, b) -> near(a, b, stopsDead ? DEAD_STOP_TOLERANCE_MM : 0)));
        return differences;
    }

    /** Each write goes at its recorded time, but not before the replies that the recorded host had seen. */
    private Bench replay() {
        var bench = new Bench(Dialect.GRBL, Flaws.NONE, startingSettings());
        if (name.contains("power-up")) {
            bench.firmware.inject(Fault.BOARD_SILENT);
            bench.firmware.clear(Fault.BOARD_SILENT);
        }
        int repliesSeen = 0;
        for (Row row : rows) {
            if (row.event().equals("recv")) {
                repliesSeen++;
            } else if (row.event().equals("send")) {
                bench.runUntil(row.ms());
                while (bench.replies.size() < repliesSeen && bench.runOneEvent()) {}
                bench.send(unescape(row.value()));
            }
        }
        bench.exchange("");
        return bench;
    }

    private BoardSettings startingSettings() {
        BoardSettings settings = heading.contains("Factory settings")
                ? BoardSettings.factory(Dialect.GRBL)
                : BoardSettings.ofRig(Dialect.GRBL);
        STORED_SETTING
                .matcher(heading)
                .results()
                .forEach(stored -> settings.set(Integer.parseInt(stored.group(1)), Integer.parseInt(stored.group(2))));
        return settings;
    }

    private <T> List<String> compare(
            String event, Function<String, T> read, List<Timed<T>> replayed, BiPredicate<T, T> same) {
        List<Timed<T>> recorded = rows.stream()
                .filter(row -> row.event().equals(event))
                .map(row -> new Timed<>(row.ms(), read.apply(row.value())))
                .toList();
        var differences = new ArrayList<String>();
        if (recorded.size() != replayed.size()) {
            differences.add("%s: %d recorded, %d replayed".formatted(event, recorded.size(), replayed.size()));
        }
        for (int i = 0; i < Math.min(recorded.size(), replayed.size()); i++) {
            Timed<T> wanted = recorded.get(i);
            Timed<T> got = replayed.get(i);
            if (!same.test(wanted.value(), got.value()) || Math.abs(wanted.ms() - got.ms()) > TOLERANCE_MS) {
                differences.add("%s: recorded %s, replayed %s".formatted(event, wanted, got));
            }
        }
        return differences;
    }

    private static boolean sameReply(String recorded, String replayed, boolean stopsDead) {
        Matcher wanted = MOTION.matcher(recorded);
        Matcher got = MOTION.matcher(replayed);
        if (!wanted.find() || !got.find()) {
            return recorded.equals(replayed);
        }
        int feed = Integer.parseInt(wanted.group(3));
        double inMotionMm = feed > 0 ? Math.max(ONE_STEP_MM, feed / 60.0 * IN_MOTION_TOLERANCE_SECONDS) : 0;
        double toleranceMm = stopsDead ? Math.max(DEAD_STOP_TOLERANCE_MM, inMotionMm) : inMotionMm;
        return near(point(wanted), point(got), toleranceMm)
                && Math.abs(feed - Integer.parseInt(got.group(3))) <= (feed > 0 ? ONE_SLICE_OF_FEED : 0)
                && wanted.replaceFirst("").equals(got.replaceFirst(""));
    }

    private static boolean near(Point recorded, Point replayed, double toleranceMm) {
        return recorded.minus(replayed).length() <= toleranceMm + 1e-9;
    }

    private static Point point(Matcher motion) {
        return point(motion.group(1) + " " + motion.group(2));
    }

    private static Point point(String text) {
        String[] axes = text.split(" ", -1);
        return new Point(Double.parseDouble(axes[0]), Double.parseDouble(axes[1]));
    }

    static String unescape(String text) {
        return ESCAPE.matcher(text).replaceAll(escape -> switch (escape.group(1)) {
            case "n" -> "\n";
            case "r" -> "\r";
            default -> Character.toString(Integer.parseInt(escape.group(1).substring(1), 16));
        });
    }
}
