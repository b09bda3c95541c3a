package io.physiclaw.simulator.firmware;

import io.physiclaw.simulator.firmware.Words.Group;

/** Turns a line of G-code into work for the processor. A refused line changes nothing. */
final class Interpreter {
    private static final long PLANNING_MICROS = 500;
    private static final long RAMP_STEP = 10;

    private final Dialect dialect;
    private final BoardSettings settings;
    private final Processor processor;
    private final Controller controller;
    private final Coil coil;
    private final StatusReports reports;
    private final long dwellTickMicros;
    private Modes modes = Modes.AFTER_RESET;

    Interpreter(
            Dialect dialect,
            BoardSettings settings,
            Processor processor,
            Controller controller,
            Coil coil,
            StatusReports reports) {
        this.dialect = dialect;
        this.settings = settings;
        this.processor = processor;
        this.controller = controller;
        this.coil = coil;
        this.reports = reports;
        dwellTickMicros = dialect.roundsDwellUp() ? 50_000 : 1000;
    }

    Modes modes() {
        return modes;
    }

    void reset() {
        modes = Modes.AFTER_RESET;
    }

    /** Whatever the order of the words, the coil acts first, then the dwell, then the move. */
    void execute(Words words) throws Refusal {
        Modes before = modes;
        Modes after = before.after(words);
        boolean moves = words.hasAxis() && !words.has("G92");
        check(words, after, moves);
        modes = after;

        boolean powerChanges = after.coilOn() && after.power() != before.power() && !(moves && isLaser());
        if (after.coilOn() != before.coilOn() || powerChanges) {
            processor.thenAwait(controller::finishMoves);
            if (dialect == Dialect.MKS_DLC32) {
                ramp(outputFor(before), outputFor(after));
            }
            processor.then(() -> switchCoil(after));
        }
        if (words.has("G4") && !(dialect.skipsZeroDwell() && words.value('P').orElseThrow() < 0.001)) {
            processor.thenAwait(controller::finishMoves);
            processor.thenDwell(Math.round(words.value('P').orElseThrow() * 1e6), dwellTickMicros);
        }
        if (words.has("G92")) {
            processor.thenAwait(controller::finishMoves);
            processor.then(() -> declarePosition(words));
        }
        if (moves) {
            queue(words, after, () -> startMove(after));
        }
    }

    /** A jog brings its own feed rate, and leaves no modes behind. */
    void jog(Words words) throws Refusal {
        if (!words.codes().keySet().stream().allMatch(group -> group == Group.DISTANCE || group == Group.UNITS)) {
            throw new Refusal(Refusal.BAD_JOG);
        }
        if (words.value('F').orElse(0.0) == 0) {
            throw new Refusal(Refusal.NO_FEED);
        }
        queue(words, modes.after(words).after(Words.parse("G1")), () -> {});
        processor.then(controller::startJog);
    }

    private static void check(Words words, Modes after, boolean moves) throws Refusal {
        if (words.has("G4") != words.value('P').isPresent()) {
            throw new Refusal(words.has("G4") ? Refusal.MISSING_WORD : Refusal.UNUSED_WORD);
        }
        if (words.has("G92") && !words.hasAxis()) {
            throw new Refusal(Refusal.NO_AXIS);
        }
        if ((moves || words.has("G1")) && !after.rapid() && after.mmPerMinute() == 0) {
            throw new Refusal(Refusal.NO_FEED);
        }
    }

    /** The upper half of a rise takes a millisecond for each unit of S. */
    private void ramp(double from, double to) {
        for (double level = (from + to) / 2; level + RAMP_STEP <= to; level += RAMP_STEP) {
            double now = level;
            processor.then(() -> coil.set(now));
            processor.thenStall(RAMP_STEP * 1000);
        }
    }

    private void switchCoil(Modes inForce) {
        if (dialect == Dialect.FLUIDNC_WITHOUT_S0 && !inForce.coilOn()) {
            coil.disableAt(inForce.power());
        } else {
            coil.set(outputFor(inForce));
        }
    }

    /** A laser's power goes with each move, and on FluidNC any spindle's does. */
    private void startMove(Modes inForce) {
        if (isLaser() || (dialect.isFluidNc() && coil.power() != outputFor(inForce))) {
            coil.set(outputFor(inForce));
        }
    }

    private void queue(Words words, Modes inForce, Runnable atStart) {
        Point from = controller.destination();
        Point origin = words.has("G53") ? Point.ZERO : reports.workOffset();
        Point target = inForce.relative() && !words.has("G53")
                ? from.plus(axes(words, inForce, Point.ZERO))
                : axes(words, inForce, from.minus(origin)).plus(origin);
        double mmPerSecond = inForce.rapid() ? Double.POSITIVE_INFINITY : inForce.mmPerMinute() / 60;
        processor.thenAwait(controller::makeRoom);
        processor.thenStall(PLANNING_MICROS);
        processor.then(() -> controller.queue(target, mmPerSecond, atStart));
    }

    private void declarePosition(Words words) {
        Point here = controller.destination();
        reports.shiftWorkOffset(here.minus(axes(words, modes, here.minus(reports.workOffset()))));
    }

    private static Point axes(Words words, Modes inForce, Point ifAbsent) {
        return new Point(
                words.value('X').map(x -> x * inForce.mmPerUnit()).orElse(ifAbsent.x()),
                words.value('Y').map(y -> y * inForce.mmPerUnit()).orElse(ifAbsent.y()),
                words.value('Z').map(z -> z * inForce.mmPerUnit()).orElse(ifAbsent.z()));
    }

    private double outputFor(Modes inForce) {
        return inForce.coilOn() && !(isLaser() && inForce.rapid()) ? inForce.power() : 0;
    }

    private boolean isLaser() {
        return settings.isOn(BoardSettings.LASER_MODE);
    }
}
