package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.rig.ArmClient.BrokenStroke.mayHaveTouched;

import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.rig.TimeLeft;
import io.physiclaw.orchestrator.session.Caller;
import io.physiclaw.orchestrator.session.PhoneAccess;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.tools.launcher.AppLauncher;
import io.physiclaw.orchestrator.touch.TouchRefused;
import java.util.function.Function;

/** One call of a tool: its arguments, its caller, and the way to the phone. */
record ToolInvocation(Arguments arguments, Caller caller, PhoneAccess phone, AppLauncher launcher, Tool.Effect effect) {

    <T> T get(Parameter<T> parameter) {
        return arguments.get(parameter);
    }

    /** Runs the work once the phone is free. */
    ToolOutcome withPhone(Function<PhoneSession, ToolOutcome> work) {
        return effect == Tool.Effect.LOOKS ? phone.look(caller, work) : phone.use(caller, work);
    }

    /** For several gestures: a failure after the first is not reported as if nothing had been touched. */
    ToolOutcome inSteps(Function<PhoneSession, ToolOutcome> steps) {
        return withPhone(session -> countingTouches(session, steps));
    }

    /** Whether a tool that repeats its steps has time for another round before the call's deadline. */
    boolean hasTimeForMore() {
        return TimeLeft.allows(TimeLeft.ROUND);
    }

    private static ToolOutcome countingTouches(PhoneSession session, Function<PhoneSession, ToolOutcome> steps) {
        try {
            return steps.apply(session);
        } catch (Problem problem) {
            return stoppedBy(problem, session);
        }
    }

    /** @throws Problem the same, if nothing has been touched */
    static ToolOutcome stoppedBy(Problem problem, PhoneSession session) {
        int touches = session.pipeline().touches();
        if (touches == 0) {
            throw problem;
        }
        return ToolOutcome.failed(
                problem,
                "Stopped after gesture %d. %s".formatted(touches, problem.getMessage())
                        + (mayHaveTouched(problem) ? " The tip may have touched the screen once more." : "")
                        + (problem instanceof TouchRefused ? "" : " Peek before you go on."));
    }
}
