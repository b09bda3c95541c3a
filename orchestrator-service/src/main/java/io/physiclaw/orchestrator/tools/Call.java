package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.rig.Arm.BrokenStroke.mayHaveTouched;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.Caller;
import io.physiclaw.orchestrator.control.Phone;
import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.launcher.AppLauncher;
import io.physiclaw.orchestrator.touch.Declined;
import io.physiclaw.orchestrator.waiting.TimeLeft;
import java.util.function.Function;

/** One call of a tool. */
record Call(Arguments arguments, Caller caller, Phone phone, AppLauncher launcher, Tool.Effect effect) {

    <T> T get(Parameter<T> parameter) {
        return arguments.get(parameter);
    }

    /** Runs the work once the phone is free. */
    Outcome withPhone(Function<PhoneSession, Outcome> work) {
        return effect == Tool.Effect.LOOKS ? phone.look(caller, work) : phone.use(caller, work);
    }

    /** For several gestures: a failure after the first is not reported as if nothing had been touched. */
    Outcome inSteps(Function<PhoneSession, Outcome> steps) {
        return withPhone(session -> owningUp(session, steps));
    }

    /** Whether a tool that repeats its steps has time for another round before the call's deadline. */
    boolean hasTimeForMore() {
        return TimeLeft.allows(TimeLeft.ROUND);
    }

    private static Outcome owningUp(PhoneSession session, Function<PhoneSession, Outcome> steps) {
        try {
            return steps.apply(session);
        } catch (Problem problem) {
            return stoppedBy(problem, session);
        }
    }

    /** @throws Problem the same, if nothing has been touched */
    static Outcome stoppedBy(Problem problem, PhoneSession session) {
        int touches = session.pipeline().touches();
        if (touches == 0) {
            throw problem;
        }
        return Outcome.failed(
                problem,
                "Stopped after gesture %d. %s".formatted(touches, problem.getMessage())
                        + (mayHaveTouched(problem) ? " The tip may have touched the screen once more." : "")
                        + (problem instanceof Declined ? "" : " Peek before you go on."));
    }
}
