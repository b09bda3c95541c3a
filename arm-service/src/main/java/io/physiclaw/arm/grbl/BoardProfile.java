package io.physiclaw.arm.grbl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the driver needs to know of a board.
 *
 * @param fullPower the S word that drives the coil at 100%
 * @param powerOutlivesM5 so only a release that also says {@code S0} cuts the coil
 */
record BoardProfile(
        String firmware,
        boolean classicGrbl,
        double mmPerSecond,
        double acceleration,
        double fullPower,
        boolean laserMode,
        boolean reportsInches,
        boolean softLimits,
        boolean hardLimits,
        boolean powerOutlivesM5) {
    private static final Pattern SETTING = Pattern.compile("\\$(\\d{1,4})=(\\d{1,9}(?:\\.\\d+)?)(?:\\s.*)?");
    private static final Pattern FLUIDNC = Pattern.compile("FluidNC [^ :\\]]+");
    private static final Pattern SPEED_MAP_ENTRY = Pattern.compile("(\\d{1,9})=(\\d{1,3}(?:\\.\\d+)?)%");
    /** A servo's shortest pulse is less, and a coil stays cool at this. */
    private static final double MOST_PERCENT_AT_S0 = 15;

    private static final double MM_PER_INCH = 25.4;
    private static final int SLOWEST_SWIPE_MM_PER_MINUTE = 3000;
    private static final int LEAST_ACCELERATION = 100;

    /**
     * @param version what follows {@code [VER:} in the answer to {@code $I}
     * @param listing the answers to {@code $$}, and to the queries of FluidNC's spindle
     */
    static BoardProfile of(String version, List<String> listing, Reply.Status status) {
        var settings = new HashMap<Integer, Double>();
        listing.stream()
                .map(SETTING::matcher)
                .filter(Matcher::matches)
                .forEach(line -> settings.put(Integer.valueOf(line.group(1)), Double.valueOf(line.group(2))));
        List<MatchResult> speedMap =
                SPEED_MAP_ENTRY.matcher(String.join(" ", listing)).results().toList();
        if (!speedMap.isEmpty() && Double.parseDouble(speedMap.get(0).group(2)) > MOST_PERCENT_AT_S0) {
            throw new BoardFault("The board's speed_map starts at %s, so S0 leaves the coil on. Switch the 12 V off,"
                            .formatted(speedMap.get(0).group())
                    + " unplug the coil, and write `speed_map: 0=0% 1000=100%` in FluidNC's config.yaml.");
        }
        Matcher fluidNc = FLUIDNC.matcher(version);
        return new BoardProfile(
                fluidNc.find() ? fluidNc.group() : "GRBL " + version.replaceFirst("[:\\]].*", ""),
                version.startsWith("1.1"),
                Math.min(positive(settings, 110, "X speed"), positive(settings, 111, "Y speed")) / 60,
                Math.min(positive(settings, 120, "X acceleration"), positive(settings, 121, "Y acceleration")),
                positive(settings, 30, "top spindle speed, which is the coil's full power"),
                settings.getOrDefault(32, 0.0) != 0,
                // FluidNC does not list $13, but shows inches by a fourth decimal.
                settings.containsKey(13) ? settings.get(13) != 0 : status.decimals() == 4,
                settings.getOrDefault(20, 0.0) != 0,
                settings.getOrDefault(21, 0.0) != 0,
                listing.stream().anyMatch(line -> line.endsWith("s0_with_disable=false")));
    }

    boolean isFluidNc() {
        return firmware.startsWith("FluidNC");
    }

    /** Settings that let the board connect, but spoil its work later. */
    String caution() {
        List<String> cautions = new ArrayList<>();
        if (powerOutlivesM5) {
            cautions.add("A plain M5 leaves the coil on. PhysiClaw releases with M5 S0, but another G-code sender would"
                    + " burn the coil. Give the PWM spindle `s0_with_disable: true`.");
        }
        if (softLimits) {
            cautions.add("Soft limits are on, but the rig is never homed, so moves can raise alarm 2. Set $20=0.");
        }
        if (hardLimits) {
            cautions.add("Hard limits are on. Unless the plotter has switches, noise can raise alarm 1. Set $21=0.");
        }
        if (mmPerSecond * 60 < SLOWEST_SWIPE_MM_PER_MINUTE) {
            cautions.add("The top speed is under the slowest swipe's %d mm/min. Raise $110 and $111."
                    .formatted(SLOWEST_SWIPE_MM_PER_MINUTE));
        }
        if (acceleration < LEAST_ACCELERATION) {
            cautions.add("Under %d mm/s^2, a swipe can start so slowly that it is a long press. Raise $120 and $121."
                    .formatted(LEAST_ACCELERATION));
        }
        if (!cautions.isEmpty() && isFluidNc()) {
            cautions.add("FluidNC takes these from its config.yaml.");
        }
        return String.join(" ", cautions);
    }

    /** A line that is answered once all moves have ended. */
    String barrier() {
        // GRBL rounds any longer dwell up to 50 ms, while older FluidNC skips a dwell of zero without waiting.
        return classicGrbl ? "G4 P0" : "G4 P0.002";
    }

    Point positionIn(Reply.Status status) {
        double scale = reportsInches ? MM_PER_INCH : 1;
        return new Point(status.x() * scale, status.y() * scale);
    }

    /** At most how long a move takes. It allows for CoreXY, where one motor may cover both axes' distance. */
    long msToMove(Point by, double wantedMmPerSecond) {
        double motorMm = Math.abs(by.x()) + Math.abs(by.y());
        if (motorMm == 0) {
            return 0;
        }
        double speed = Math.min(
                Math.min(mmPerSecond, wantedMmPerSecond * motorMm / by.length()), Math.sqrt(motorMm * acceleration));
        return (long) Math.ceil(1000 * (motorMm / speed + speed / acceleration));
    }

    private static double positive(Map<Integer, Double> settings, int number, String meaning) {
        double value = settings.getOrDefault(number, 0.0);
        if (value == 0) {
            throw new BoardFault(
                    "The board has no usable $%d (its %s). Set it, or correct the firmware's configuration."
                            .formatted(number, meaning));
        }
        return value;
    }
}
