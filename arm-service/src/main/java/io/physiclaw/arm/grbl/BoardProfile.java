package io.physiclaw.arm.grbl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the driver needs to know of a board. Only its speed and acceleration are indispensable. */
final class BoardProfile {
    private static final Pattern SETTING = Pattern.compile("\\$(\\d{1,4})=(\\d{1,9}(?:\\.\\d+)?)(?:\\s.*)?");
    private static final Pattern SPEED_MAP_ENTRY = Pattern.compile("(\\d{1,9})=(\\d{1,3}(?:\\.\\d+)?)%");
    /** A servo's pulses are less, and a coil stays cool at this. */
    private static final double MOST_PERCENT_AT_S0 = 15;

    private static final int USUAL_FULL_POWER = 1000;
    private static final double MM_PER_INCH = 25.4;
    private static final int SLOWEST_SWIPE_MM_PER_MINUTE = 3000;
    private static final int LEAST_ACCELERATION = 100;
    private static final int SLOWEST_Z_TAP_MS = 240;

    private final FirmwareBuild build;
    private final Map<Integer, Double> settings = new HashMap<>();
    private final Optional<Double> statedFullPower;
    private final Plotter.Limits limits;
    private final boolean reportsInches;
    private final boolean powerOutlivesM5;

    /** @param listing the answers to {@code $$}, and to the queries of FluidNC's spindle */
    BoardProfile(FirmwareBuild build, List<String> listing, Status status) {
        this.build = build;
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
        statedFullPower = positive(30)
                .or(() -> speedMap.stream()
                        .map(entry -> Double.valueOf(entry.group(1)))
                        .filter(speed -> speed > 0)
                        .max(Double::compare));
        limits = new Plotter.Limits(
                Math.min(required(110, "X speed"), required(111, "Y speed")) / 60,
                Math.min(required(120, "X acceleration"), required(121, "Y acceleration")));
        // Older FluidNC does not list $13, but shows inches by a fourth decimal.
        reportsInches = settings.containsKey(13) ? positive(13).isPresent() : status.decimals() == 4;
        powerOutlivesM5 = listing.stream().anyMatch(line -> line.endsWith("s0_with_disable=false"));
    }

    FirmwareBuild build() {
        return build;
    }

    Plotter.Limits limits() {
        return limits;
    }

    /** The S word that drives the output at 100%. */
    double fullPower() {
        return statedFullPower.orElse((double) USUAL_FULL_POWER);
    }

    boolean isInLaserMode() {
        return positive(32).isPresent();
    }

    /** A setting that can burn the coil, though the driver works round it. Usually empty. */
    String hazard(Lift lift) {
        return powerOutlivesM5 && lift.mayHeatACoil()
                ? "A plain M5 leaves the coil on, so any other G-code sender would burn it. In FluidNC's config.yaml,"
                        + " give the PWM spindle `s0_with_disable: true`, and restart the board."
                : "";
    }

    /** Settings that let the board connect, but spoil its work later. */
    String caution(Lift lift) {
        List<String> cautions = new ArrayList<>();
        if (statedFullPower.isEmpty() && lift.mayHeatACoil()) {
            cautions.add("The board does not say which S is full power, so S%d is taken.".formatted(USUAL_FULL_POWER));
        }
        if (lift.movesZ() && msToMoveZ(ContactScript.Z_THERE_AND_BACK_MM) > SLOWEST_Z_TAP_MS) {
            cautions.add("Z is so slow that a tap can become a long press. Set $112 to 3000 and $122 to 200, or more.");
        }
        if (build.rampMs() > 0 && !lift.movesZ()) {
            cautions.add("This firmware takes half a second to reach full power, so a tap can become a long press."
                    + " If `physiclaw selftest` finds that, flash FluidNC.");
        }
        if (positive(20).isPresent()) {
            cautions.add("Soft limits are on, but the rig is never homed, so moves can raise alarm 2. Set $20=0.");
        }
        if (positive(21).isPresent()) {
            cautions.add("Hard limits are on. Unless the plotter has switches, noise can raise alarm 1. Set $21=0.");
        }
        if (limits.mmPerSecond() * 60 < SLOWEST_SWIPE_MM_PER_MINUTE) {
            cautions.add("The top speed is under the slowest swipe's %d mm/min. Raise $110 and $111."
                    .formatted(SLOWEST_SWIPE_MM_PER_MINUTE));
        }
        if (limits.acceleration() < LEAST_ACCELERATION) {
            cautions.add("Under %d mm/s^2, a swipe can start so slowly that it is a long press. Raise $120 and $121."
                    .formatted(LEAST_ACCELERATION));
        }
        if (!cautions.isEmpty() && build.isFluidNc()) {
            cautions.add("FluidNC takes these from its config.yaml.");
        }
        if (lift.fallsOnReset()) {
            cautions.add(
                    "The servo lowers the tip at S0, so a reset or restart of the board can touch the screen. Refit"
                            + " its arm so that S0 is up, and run `physiclaw testdrive`.");
        }
        if (lift.trial()) {
            cautions.add("The lift's test drive was not finished. Run `physiclaw testdrive`.");
        }
        return String.join(" ", cautions);
    }

    /** A line that is answered once all moves have ended. */
    String barrier() {
        // Grbl 1.1 rounds any longer dwell up to 50 ms.
        return build.waitsInZeroDwell() ? "G4 P0" : "G4 P0.002";
    }

    Point positionIn(Status status) {
        return new Point(millimetres(status.x()), millimetres(status.y()));
    }

    double millimetres(double reported) {
        return reportsInches ? reported * MM_PER_INCH : reported;
    }

    long msToMoveZ(double mm) {
        var motor = new Plotter.Limits(
                positive(112).map(perMinute -> perMinute / 60).orElse(limits.mmPerSecond()),
                positive(122).orElse(limits.acceleration()));
        return mm == 0 ? 0 : msToMove(Math.abs(mm), Double.POSITIVE_INFINITY, motor);
    }

    /** At most how long a move takes. It allows for CoreXY, where one motor may cover both axes' distance. */
    long msToMove(Point by, double wantedMmPerSecond) {
        double motorMm = Math.abs(by.x()) + Math.abs(by.y());
        return motorMm == 0 ? 0 : msToMove(motorMm, wantedMmPerSecond * motorMm / by.length(), limits);
    }

    private static long msToMove(double mm, double wantedMmPerSecond, Plotter.Limits motor) {
        double speed = Math.min(Math.min(motor.mmPerSecond(), wantedMmPerSecond), Math.sqrt(mm * motor.acceleration()));
        return (long) Math.ceil(1000 * (mm / speed + speed / motor.acceleration()));
    }

    private Optional<Double> positive(int number) {
        return Optional.ofNullable(settings.get(number)).filter(value -> value > 0);
    }

    private double required(int number, String meaning) {
        return positive(number)
                .orElseThrow(() -> new BoardFault(
                        "The board lists no usable $%d (its %s). Set it, or else install a newer firmware."
                                .formatted(number, meaning)));
    }
}
