package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.rig.ArmClient.BrokenStroke.mayHaveTouched;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.TouchRefused;
import io.physiclaw.proto.vision.Element;
import java.util.List;
import java.util.Optional;

/**
 * What a tool has to say, before it is put in blocks.
 *
 * @param report what was done; empty for a plain look
 */
record ToolOutcome(
        String report,
        Optional<Observation> sight,
        Optional<Problem.Kind> failure,
        ChangeVerdict verdict,
        GatheredText readout) {
    static final String NOTHING_TOUCHED = " Nothing was touched.";

    ToolOutcome(String report, Optional<Observation> sight, Optional<Problem.Kind> failure, ChangeVerdict verdict) {
        this(report, sight, failure, verdict, GatheredText.NONE);
    }

    static ToolOutcome done(String report, Observation sight) {
        return done(report, Optional.of(sight));
    }

    static ToolOutcome done(String report, Optional<Observation> sight) {
        return new ToolOutcome(report, sight, Optional.empty(), ChangeVerdict.UNKNOWN);
    }

    static ToolOutcome after(String action, ChangeVerdict verdict, Observation sight) {
        return new ToolOutcome(action + describe(verdict), Optional.of(sight), Optional.empty(), verdict);
    }

    static ToolOutcome afterBriefWords(String action, ChangeVerdict verdict, Observation sight, List<Element> words) {
        String marker = verdict == ChangeVerdict.UNCHANGED ? " | screen: no visible change" : "";
        return new ToolOutcome(
                action + marker
                        + " — but words showed briefly, so the app may have acted or refused. They stand above the listing.",
                Optional.of(sight),
                Optional.empty(),
                verdict,
                new GatheredText(words.stream().map(List::of).toList()));
    }

    static ToolOutcome failed(String reason, Observation sight) {
        return failed(Problem.Kind.OTHER, reason, Optional.of(sight));
    }

    static ToolOutcome failed(String reason) {
        return failed(Problem.Kind.OTHER, reason, Optional.empty());
    }

    /** With the problem's kind, and its view if it has one. */
    static ToolOutcome failed(Problem problem, String reason) {
        return failed(
                problem.kind(),
                reason,
                problem instanceof TouchRefused declined ? Optional.of(declined.view()) : Optional.empty());
    }

    static ToolOutcome failed(Problem.Kind kind, String reason, Optional<Observation> sight) {
        return new ToolOutcome(reason, sight, Optional.of(kind), ChangeVerdict.UNKNOWN);
    }

    ToolOutcome with(GatheredText gathered, String sentence) {
        return new ToolOutcome(report + " " + sentence, sight, failure, verdict, gathered);
    }

    boolean failed() {
        return failure.isPresent();
    }

    /** Not a failure, which would invite a second touch. */
    static ToolOutcome unseen(String action, Problem why) {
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

    private static String describe(ChangeVerdict verdict) {
        return switch (verdict) {
            case CHANGED -> " | screen: changed — check in the view below that it is what you expected.";
            case UNCHANGED ->
                " | screen: no visible change — the app may be slow, so peek once before you try again, or aim elsewhere.";
            case UNKNOWN -> " — the pictures before and after could not be compared, so judge by the view below.";
        };
    }
}
