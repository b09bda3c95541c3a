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
 * What a tool returns. {@link ToolResponse} masks its secrets and writes its listing.
 *
 * @param report what was done; empty for a plain look
 */
record ToolOutcome(
        String report,
        Optional<Observation> observation,
        Optional<Problem.Kind> failure,
        ChangeVerdict verdict,
        GatheredText gathered) {
    static final String NOTHING_TOUCHED = " Nothing was touched.";

    ToolOutcome(
            String report, Optional<Observation> observation, Optional<Problem.Kind> failure, ChangeVerdict verdict) {
        this(report, observation, failure, verdict, GatheredText.NONE);
    }

    static ToolOutcome done(String report, Observation observation) {
        return done(report, Optional.of(observation));
    }

    static ToolOutcome done(String report, Optional<Observation> observation) {
        return new ToolOutcome(report, observation, Optional.empty(), ChangeVerdict.UNKNOWN);
    }

    static ToolOutcome after(String action, ChangeVerdict verdict, Observation observation) {
        return new ToolOutcome(action + describe(verdict), Optional.of(observation), Optional.empty(), verdict);
    }

    static ToolOutcome afterToast(String action, ChangeVerdict verdict, Observation observation, List<Element> words) {
        String marker = verdict == ChangeVerdict.UNCHANGED ? " | screen: no visible change" : "";
        return new ToolOutcome(
                action + marker
                        + " — but words showed briefly, so the app may have acted or refused. They stand above the listing.",
                Optional.of(observation),
                Optional.empty(),
                verdict,
                new GatheredText(words.stream().map(List::of).toList()));
    }

    static ToolOutcome failed(String reason, Observation observation) {
        return failed(Problem.Kind.OTHER, reason, Optional.of(observation));
    }

    static ToolOutcome failed(String reason) {
        return failed(Problem.Kind.OTHER, reason, Optional.empty());
    }

    /** With the problem's kind, and its view if it has one. */
    static ToolOutcome failed(Problem problem, String reason) {
        return failed(
                problem.kind(),
                reason,
                problem instanceof TouchRefused refused ? Optional.of(refused.observation()) : Optional.empty());
    }

    static ToolOutcome failed(Problem.Kind kind, String reason, Optional<Observation> observation) {
        return new ToolOutcome(reason, observation, Optional.of(kind), ChangeVerdict.UNKNOWN);
    }

    ToolOutcome with(GatheredText gathered, String sentence) {
        return new ToolOutcome(report + " " + sentence, observation, failure, verdict, gathered);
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
