package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.rig.Arm.BrokenStroke.mayHaveTouched;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.clipboard.Clipboard;
import io.physiclaw.orchestrator.clipboard.Paster;
import io.physiclaw.orchestrator.control.Caller;
import io.physiclaw.orchestrator.control.Handset;
import io.physiclaw.orchestrator.control.Phone;
import io.physiclaw.orchestrator.waiting.TimeLeft;
import java.util.function.Function;

/** One call of a tool. */
record Call(Arguments arguments, Caller caller, Phone phone, Tool.Effect effect) {

    <T> T get(Parameter<T> parameter) {
        return arguments.get(parameter);
    }

    /** Runs the work once the phone is free. */
    Outcome withPhone(Function<Handset, Outcome> work) {
        return effect == Tool.Effect.LOOKS ? phone.look(caller, work) : phone.use(caller, work);
    }

    /** For several gestures: a failure after the first is not reported as if nothing had been touched. */
    Outcome inSteps(Function<Handset, Outcome> steps) {
        return withPhone(handset -> owningUp(handset, steps));
    }

    /** Whether a tool that repeats its steps has time for another round before the call's deadline. */
    boolean hasTimeForMore() {
        return TimeLeft.allows(TimeLeft.ROUND);
    }

    Paster paster(Handset handset) {
        return new Paster(new Clipboard(handset, new AppLauncher()));
    }

    private static Outcome owningUp(Handset handset, Function<Handset, Outcome> steps) {
        try {
            return steps.apply(handset);
        } catch (Problem problem) {
            if (handset.touches() == 0) {
                throw problem;
            }
            String reason = "Stopped after gesture %d. %s".formatted(handset.touches(), problem.getMessage());
            return problem instanceof Declined declined
                    ? Outcome.failed(reason, declined.sight())
                    : Outcome.failed(reason
                            + (mayHaveTouched(problem) ? " The tip may have touched the screen once more." : "")
                            + " Peek before you go on.");
        }
    }
}
