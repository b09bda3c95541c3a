package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.rig.Arm.BrokenStroke.mayHaveTouched;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.Sight;
import io.physiclaw.orchestrator.control.Verdict;
import java.util.Optional;

/**
 * What a tool has to say, before it is put in blocks.
 *
 * @param report what was done; empty for a plain look
 */
record Outcome(String report, Optional<Sight> sight, boolean failed, Verdict verdict) {
    Outcome(String report, Optional<Sight> sight, boolean failed) {
        this(report, sight, failed, Verdict.UNKNOWN);
    }

    static Outcome done(String report, Sight sight) {
        return new Outcome(report, Optional.of(sight), false);
    }

    static Outcome after(String action, Verdict verdict, Sight sight) {
        return new Outcome(action + describe(verdict), Optional.of(sight), false, verdict);
    }

    static Outcome failed(String reason, Sight sight) {
        return new Outcome(reason, Optional.of(sight), true);
    }

    static Outcome failed(String reason) {
        return new Outcome(reason, Optional.empty(), true);
    }

    /** Not a failure, which would invite a second touch. */
    static Outcome unseen(String action, Problem why) {
        return new Outcome(
                "%s, but could not look afterwards. %s Do not repeat it: peek to see what it did."
                        .formatted(action, why.getMessage()),
                Optional.empty(),
                false);
    }

    /** A problem's message, with what it means for the touch that was under way. */
    static String explain(Problem problem) {
        return problem.getMessage()
                + (mayHaveTouched(problem)
                        ? " The tip may have touched the screen: peek before you repeat this."
                        : " Nothing was touched.");
    }

    private static String describe(Verdict verdict) {
        return switch (verdict) {
            case CHANGED -> " | screen: changed — check in the view below that it is what you expected.";
            case UNCHANGED ->
                " | screen: no visible change — the app may be slow, or have refused in a message that has gone, so peek once before you try again, or aim elsewhere.";
            case UNKNOWN -> " — the pictures before and after could not be compared, so judge by the view below.";
        };
    }
}
