package io.physiclaw.orchestrator.tools.dial;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.touch.Observation;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** Moves a wheel or a slider, reads it and corrects, until it shows a value. */
public final class DialPicker {
    private static final int MOST_MOVES = 16;
    private static final int MOST_CORRECTIONS_IN_VAIN = 3;
    private static final double SHORTEST_MM = Gesture.Swipe.SHORTEST_MM + 0.2;
    private static final double BACKING_OFF_MM = SHORTEST_MM + 2;

    /** A label may stand on a slider's line, or as far above it as this. */
    private static final double BELOW_LABEL = 0.06;

    private static final double HALF_LINE = 0.012;

    private final StepRunner runner;
    private final Dial dial;
    private int moves;
    private double leastError = Double.MAX_VALUE;
    private int inVain;

    private DialPicker(StepRunner runner, Dial dial) {
        this.runner = runner;
        this.dial = dial;
    }

    /**
     * Returns what the control shows, in a sentence.
     *
     * @throws Problem that says where it stopped, unless the value was read
     */
    public static String pick(String value, ScreenBox target, StepRunner runner) {
        return new DialPicker(runner, dialAt(target, new DialValue(value), runner)).run();
    }

    private String run() {
        try {
            while (!dial.isSet()) {
                runner.noteProgress(state());
                requireProgress();
                Dial.Move move = dial.nextMove();
                boolean tooShort = lengthMm(move) < SHORTEST_MM;
                if (!runner.hasTimeFor(tooShort ? 2 : 1)) {
                    throw runner.stop(Problem.Kind.OUT_OF_TIME, "Time ran out. Call again to go on from here.");
                }
                if (tooShort) {
                    make(backingOff(move));
                    move = dial.nextMove();
                }
                if (!dial.isSet()) {
                    make(lengthMm(move) < SHORTEST_MM ? withLength(move, SHORTEST_MM) : move);
                }
            }
            return state();
        } catch (Dial.Stuck stuck) {
            runner.noteProgress(state());
            throw runner.stop(Problem.Kind.OTHER, String.valueOf(stuck.getMessage()));
        }
    }

    /** A phone takes a very short drag for a tap, so a small correction is made by going away and coming back. */
    private Dial.Move backingOff(Dial.Move move) {
        Dial.Move away = withLength(move, -BACKING_OFF_MM);
        return dial.hasRoomFor(away) ? away : withLength(move, lengthMm(move) + BACKING_OFF_MM);
    }

    private Dial.Move withLength(Dial.Move move, double millimetres) {
        ScreenPoint from = move.from();
        ScreenPoint to = lengthMm(move) > 0 ? move.to() : new ScreenPoint(from.x() + 0.01, from.y());
        double factor = millimetres / lengthMm(new Dial.Move(from, to));
        return new Dial.Move(
                from,
                new ScreenPoint(from.x() + (to.x() - from.x()) * factor, from.y() + (to.y() - from.y()) * factor));
    }

    private double lengthMm(Dial.Move move) {
        Calibration maps = runner.session().rig().calibration();
        return maps.aimAt(move.from()).distanceTo(maps.aimAt(move.to()));
    }

    private void make(Dial.Move move) {
        runner.make(Gesture.Swipe.dragging(move.from(), move.to()));
        moves++;
        runner.noteProgress("The %s was dragged, and has not been read since.".formatted(dial.name()));
        dial.read(move, runner.observation());
    }

    private void requireProgress() {
        OptionalDouble error = dial.error();
        if (error.isPresent()) {
            inVain = error.getAsDouble() < leastError ? 0 : inVain + 1;
            leastError = Math.min(leastError, error.getAsDouble());
        }
        if (inVain >= MOST_CORRECTIONS_IN_VAIN || moves >= MOST_MOVES) {
            throw new Dial.Stuck("It comes no nearer, so it may have no such value.");
        }
    }

    private String state() {
        return "The %s shows %s.".formatted(dial.name(), dial.state());
    }

    private static Dial dialAt(ScreenBox target, DialValue wanted, StepRunner runner) {
        Observation seen = runner.observation();
        double y = target.centre().y();
        double reach = Math.max(HALF_LINE, target.height() / 2);
        Optional<Dial> found = sliderBetween(y - reach, y + reach, target, wanted, runner)
                .or(() -> WheelColumn.at(target, wanted, seen.view())
                        .map(column -> new WheelDial(column, wanted, seen.view())))
                .or(() -> sliderBetween(y, y + BELOW_LABEL, target, wanted, runner));
        boolean onWords = seen.view().getElementsList().stream()
                .anyMatch(row -> ScreenBox.of(row.getBox()).contains(target.centre()));
        if (found.isEmpty() && (onWords || wanted.number().isEmpty())) {
            throw runner.stop(
                    Problem.Kind.OTHER,
                    "No wheel or slider of such values was seen there. Aim at a wheel's chosen value, or at a slider's knob.");
        }
        return found.orElseGet(() -> new SliderDial(wanted, target, seen, any -> Optional.empty()));
    }

    private static Optional<Dial> sliderBetween(
            double top, double bottom, ScreenBox target, DialValue wanted, StepRunner runner) {
        var rig = runner.session().rig();
        Function<Observation, Optional<SliderDial.Knob>> finder = seen -> rig.vision()
                .findSlider(seen.frame(), rig.calibration().screenMesh(), new ScreenBox(0, top, 1, bottom))
                .map(SliderDial.Knob::of);
        return Optional.of(runner.observation())
                .filter(seen ->
                        wanted.number().isPresent() && finder.apply(seen).isPresent())
                .map(seen -> new SliderDial(wanted, target, seen, finder));
    }
}
