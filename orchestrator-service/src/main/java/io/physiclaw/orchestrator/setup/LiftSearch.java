package io.physiclaw.orchestrator.setup;

import io.physiclaw.common.Problem;
import io.physiclaw.proto.arm.Lift;
import io.physiclaw.proto.arm.Lift.Kind;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Finds a plotter's pen lift and its two levels by questioning a person who watches it. It is stateless: it replays the
 * answers so far, and stops at the first that is missing.
 *
 * <p>Until a servo is known to be one, the spindle output returns to almost nothing after each trial, since it may be
 * a coil. The glass is approached from above in small steps.
 */
final class LiftSearch {
    static final Lift SOLENOID = Lift.newBuilder().setKind(Kind.SOLENOID).build();

    /** Some servo firmware takes S0 for no pulses at all. */
    private static final double LOWEST_S = 1;

    private static final int SERVO_STEPS = 10;
    private static final double Z_PROBE_MM = 2;
    private static final double Z_SERVO_RANGE_MM = 5;
    private static final double Z_STEP_MM = 1;
    private static final int Z_STEPS = 12;
    /** Beyond the first touch, for a phone that does not lie quite level. More would lengthen taps. */
    private static final double MARGIN_STEPS = 0.75;

    sealed interface Step {}

    /** @param move comes first. A solenoid's is a strike */
    record Ask(Optional<Lift> move, String question) implements Step {}

    record Found(Lift lift, String description) implements Step {}

    record NoLift(String remedy) implements Step {}

    private static final class Unanswered extends RuntimeException {
        private final Ask ask;

        Unanswered(Ask ask) {
            super(null, null, false, false);
            this.ask = ask;
        }
    }

    private final Iterator<Boolean> answers;
    private final double fullPower;

    private LiftSearch(List<Boolean> answers, double fullPower) {
        this.answers = answers.iterator();
        this.fullPower = fullPower;
    }

    static Step after(List<Boolean> answers, double fullPower) {
        try {
            return new LiftSearch(answers, fullPower).search();
        } catch (Unanswered pause) {
            return pause.ask;
        }
    }

    private Step search() {
        if (sees(SOLENOID, "Did the tip snap down with a click, as a solenoid's does?")) {
            return new Found(SOLENOID, "The lift is a solenoid.");
        }
        if (sees(trial(Kind.SERVO, LOWEST_S, fullPower), "Did a small motor swing the lift, and swing it back?")) {
            boolean risesWithS = says("Was the tip higher during that second than it is now?");
            double up = risesWithS ? fullPower : LOWEST_S;
            return findGlass(Kind.SERVO, up, (risesWithS ? -1 : 1) * (fullPower - LOWEST_S) / SERVO_STEPS, SERVO_STEPS);
        }
        for (int sign : new int[] {1, -1}) {
            if (sees(trial(Kind.Z_SERVO, 0, sign * Z_PROBE_MM), "Did the tip move this time, and come back?")) {
                return searchZ(sign);
            }
        }
        return new NoLift(
                "Nothing moved the tip. Check that the supply is on, and that the lift is plugged in: a coil on"
                        + " the switched spindle output, a servo on the spindle's PWM pin, or a stepper in the Z socket. A coil"
                        + " or a servo needs a PWM spindle on that pin. If a coil only hums, the supply is too weak or the tip"
                        + " is jammed.");
    }

    private Step searchZ(int triedSign) {
        boolean rose = says("Was the tip higher during that second than it is now?");
        double step = (rose ? -triedSign : triedSign) * Z_STEP_MM;
        if (says("Is the lift a servo with a swinging arm, rather than a stepper motor like those of X and Y?")) {
            return findGlass(Kind.Z_SERVO, rose ? triedSign * Z_SERVO_RANGE_MM : 0, step, Z_STEPS);
        }
        return findGlass(Kind.Z_STEPPER, 0, step, Z_STEPS);
    }

    private Step findGlass(Kind kind, double up, double step, int steps) {
        String height = kind == Kind.Z_STEPPER
                ? "Move the lift by hand until the tip is 3 to 5 mm above the glass, where it must also be at every start."
                : "Fix the stylus so that the tip is now 3 to 5 mm above the glass.";
        String request = "Lay the phone under the tip, switched off or showing the set-up page. " + height
                + " The tip will then come down in steps. Is that done, and are your hands away?";
        for (boolean ready = sees(trial(kind, up, up), request); !ready; ) {
            ready = says(request);
        }
        for (int taken = 1; taken <= steps; taken++) {
            if (touches(kind, up, up + taken * step)) {
                double touching = taken;
                for (double back : new double[] {0.5, 0.25}) {
                    touching -= touches(kind, up, up + (touching - back) * step) ? back : 0;
                }
                return found(lift(kind, up, up + Math.min(steps, touching + MARGIN_STEPS) * step));
            }
        }
        throw new Problem("The tip never reached the glass. Set the stylus lower in its holder, or raise the phone.");
    }

    private boolean touches(Kind kind, double up, double level) {
        return sees(trial(kind, up, level), "Did the tip reach the glass?");
    }

    private static Found found(Lift lift) {
        var number = new DecimalFormat("0.##", DecimalFormatSymbols.getInstance(Locale.ROOT));
        String word = lift.getKind() == Kind.SERVO ? "S" : "Z";
        return new Found(
                lift,
                "The lift is a %s, up at %s and down at %s."
                        .formatted(
                                lift.getKind() == Kind.Z_STEPPER ? "stepper" : "servo",
                                word + number.format(lift.getUp()),
                                word + number.format(lift.getDown())));
    }

    private boolean sees(Lift move, String question) {
        return answerTo(new Ask(Optional.of(move), question));
    }

    private boolean says(String question) {
        return answerTo(new Ask(Optional.empty(), question));
    }

    private boolean answerTo(Ask ask) {
        if (!answers.hasNext()) {
            throw new Unanswered(ask);
        }
        return answers.next();
    }

    private static Lift trial(Kind kind, double up, double down) {
        return lift(kind, up, down).toBuilder().setTrial(true).build();
    }

    private static Lift lift(Kind kind, double up, double down) {
        return Lift.newBuilder()
                .setKind(kind)
                .setUp(up)
                .setDown(kind == Kind.SERVO ? Math.rint(down) : down)
                .build();
    }
}
