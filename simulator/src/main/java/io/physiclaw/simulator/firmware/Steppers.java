package io.physiclaw.simulator.firmware;

import io.physiclaw.simulator.firmware.Planner.Slice;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Plays the planner's slices on the step pins. Slices are taken ahead, so braking begins 50 or 110 ms late. */
final class Steppers {
    private static final long START_MICROS = 1700;
    private static final long REPORT_MICROS = 5000;
    private static final double PEN_UP_FROM_MM = 0.1;

    private final Timeline timeline;
    private final Planner planner;
    private final Kinematics kinematics;
    private final Machine machine;
    private final Runnable onProgress;
    private final Deque<Slice> slices = new ArrayDeque<>();

    private Point position = Point.ZERO;
    private Point pinsAtZero = Point.ZERO;
    private long sliceBegan;
    private long run;
    private boolean running;
    private boolean braking;
    private boolean penUp;

    /** @param onProgress called after each slice, when the planner may have room or the run may be over */
    Steppers(Timeline timeline, Planner planner, Kinematics kinematics, Machine machine, Runnable onProgress) {
        this.timeline = timeline;
        this.planner = planner;
        this.kinematics = kinematics;
        this.machine = machine;
        this.onProgress = onProgress;
    }

    boolean isRunning() {
        return running;
    }

    Point position() {
        Slice slice = slices.peek();
        if (slice == null) {
            return position;
        }
        double done = (double) (timeline.now() - sliceBegan) / slice.micros();
        return kinematics.nearestStep(
                slice.from().plus(slice.to().minus(slice.from()).times(done)));
    }

    void start() {
        running = true;
        braking = false;
        later(timeline.now() + START_MICROS, this::playNextSlice);
    }

    void brake() {
        braking = true;
    }

    /** Forgets the queued moves, but plays the slices that were taken ahead. */
    void runOn() {
        planner.restartFrom(slices.isEmpty() ? position : slices.getLast().to());
    }

    /** Stops dead, and forgets the queued moves. */
    void halt() {
        position = position();
        slices.clear();
        planner.restartFrom(position);
        run++;
        if (running) {
            running = false;
            report();
        }
    }

    void forgetPosition() {
        pinsAtZero = pinsAtZero.plus(position);
        position = Point.ZERO;
        planner.restartFrom(position);
        drivePenServo();
    }

    private void playNextSlice() {
        takeSlicesAhead();
        sliceBegan = timeline.now();
        running = !slices.isEmpty();
        report();
        if (running) {
            Slice slice = slices.element();
            slice.atStart().run();
            if (slice.micros() > REPORT_MICROS) {
                later(sliceBegan + REPORT_MICROS, this::report);
            }
            later(sliceBegan + slice.micros(), () -> {
                position = kinematics.nearestStep(slices.remove().to());
                playNextSlice();
            });
        }
        onProgress.run();
    }

    private void takeSlicesAhead() {
        while (slices.size() < (kinematics.dialect().isFluidNc() ? 11 : 5)) {
            Optional<Slice> slice = planner.nextSlice(braking);
            if (slice.isEmpty()) {
                return;
            }
            slices.add(slice.get());
        }
    }

    private void later(long time, Runnable action) {
        long thisRun = run;
        timeline.at(time, () -> {
            if (run == thisRun) {
                action.run();
            }
        });
    }

    private void report() {
        Point pins = pinsAtZero.plus(position());
        machine.stepTo(pins.x(), pins.y(), timeline.now());
        machine.stepZTo(pins.z(), timeline.now());
        drivePenServo();
    }

    private void drivePenServo() {
        if (kinematics.dialect() == Dialect.GRBL_PEN_SERVO
                && penUp != (position().z() >= PEN_UP_FROM_MM)) {
            penUp = !penUp;
            machine.driveCoil(penUp ? 1000 : 0, timeline.now());
        }
    }
}
