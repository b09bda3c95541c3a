package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.rig.Arm.BrokenStroke.mayHaveTouched;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.touch.Declined;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.orchestrator.view.Verdict;
import io.physiclaw.proto.vision.Element;
import java.util.List;
import java.util.Optional;

/**
 * What a tool has to say, before it is put in blocks.
 *
 * @param report what was done; empty for a plain look
 */
record Outcome(
        String report, Optional<Observation> sight, Optional<Problem.Kind> failure, Verdict verdict, Readout readout) {
    static final String NOTHING_TOUCHED = " Nothing was touched.";

    Outcome(String report, Optional<Observation> sight, Optional<Problem.Kind> failure, Verdict verdict) {
        this(report, sight, failure, verdict, Readout.NONE);
    }

    static Outcome done(String report, Observation sight) {
        return done(report, Optional.of(sight));
    }

    static Outcome done(String report, Optional<Observation> sight) {
        return new Outcome(report, sight, Optional.empty(), Verdict.UNKNOWN);
    }

    static Outcome after(String action, Verdict verdict, Observation sight) {
        return new Outcome(action + describe(verdict), Optional.of(sight), Optional.empty(), verdict);
    }

    static Outcome afterBriefWords(String action, Verdict verdict, Observation sight, List<Element> words) {
        String marker = verdict == Verdict.UNCHANGED ? " | screen: no visible change" : "";
        return new Outcome(
                action + marker
                        + " — but words showed briefly, so the app may have acted or refused. They stand above the listing.",
                Optional.of(sight),
                Optional.empty(),
                verdict,
                new Readout(words.stream().map(List::of).toList()));
    }

    static Outcome failed(String reason, Observation sight) {
        return failed(Problem.Kind.OTHER, reason, Optional.of(sight));
    }

    static Outcome failed(String reason) {
        return failed(Problem.Kind.OTHER, reason, Optional.empty());
    }

    /** With the problem's kind, and its view if it has one. */
    static Outcome failed(Problem problem, String reason) {
        return failed(
                problem.kind(),
                reason,
                problem instanceof Declined declined ? Optional.of(declined.view()) : Optional.empty());
    }

    static Outcome failed(Problem.Kind kind, String reason, Optional<Observation> sight) {
        return new Outcome(reason, sight, Optional.of(kind), Verdict.UNKNOWN);
    }

    Outcome with(Readout gathered, String sentence) {
        return new Outcome(report + " " + sentence, sight, failure, verdict, gathered);
    }

    boolean failed() {
        return failure.isPresent();
    }

    /** Not a failure, which would invite a second touch. */
    static Outcome unseen(String action, Problem why) {
        return done(
                "%s, but could not look afterwards. %s Do not repeat it: peek to see what it did."
                        .formatted(action, why.getMessage()),
                Optional.empty());
    }

    /** A problem's message, with what it means for the touch that was under way. */
    static String explain(Problem problem) {
        return problem.getMessage()
                + (mayHaveTouched(problem)
                        ? " The tip may have touched the screen: peek before you repeat this."
                        : NOTHING_TOUCHED);
    }

    private static String describe(Verdict verdict) {
        return switch (verdict) {
            case CHANGED -> " | screen: changed — check in the view below that it is what you expected.";
            case UNCHANGED ->
                " | screen: no visible change — the app may be slow, so peek once before you try again, or aim elsewhere.";
            case UNKNOWN -> " — the pictures before and after could not be compared, so judge by the view below.";
        };
    }
}
