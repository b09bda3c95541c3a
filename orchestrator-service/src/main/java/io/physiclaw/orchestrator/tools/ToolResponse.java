package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.phone.ListingText;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A tool's result, as its caller may see it.
 *
 * @param report what was done, or why not; empty for a plain look
 * @param view empty if the tool could not look
 */
public record ToolResponse(
        String report, Optional<Problem.Kind> failure, ChangeVerdict verdict, Optional<View> view, String listing) {
    public boolean failed() {
        return failure.isPresent();
    }

    public boolean touchedNothing() {
        return failed() && report.endsWith(ToolOutcome.NOTHING_TOUCHED);
    }

    /** What was done is reported even if the view cannot be masked, and so cannot be shown. */
    static ToolResponse of(ToolOutcome outcome, UnaryOperator<View> maskSecrets, boolean withPicture) {
        try {
            return showing(outcome, maskSecrets, withPicture);
        } catch (Problem problem) {
            String report = "%s The view is withheld. %s".formatted(outcome.report(), problem.getMessage());
            Optional<Problem.Kind> failure =
                    outcome.report().isEmpty() ? Optional.of(problem.kind()) : outcome.failure();
            return new ToolResponse(report.strip(), failure, outcome.verdict(), Optional.empty(), "");
        }
    }

    private static ToolResponse showing(ToolOutcome outcome, UnaryOperator<View> maskSecrets, boolean withPicture) {
        Optional<View> shown = outcome.observation()
                .map(Observation::view)
                .map(maskSecrets)
                .map(view -> withPicture
                        ? view
                        : view.toBuilder().clearAnnotatedJpeg().build());
        List<String> caveats = outcome.observation().map(Observation::caveats).orElse(List.of());
        return new ToolResponse(
                outcome.report(),
                outcome.failure(),
                outcome.verdict(),
                shown,
                shown.map(view -> outcome.gathered().text(maskSecrets) + ListingText.of(view, caveats))
                        .orElse(""));
    }
}
