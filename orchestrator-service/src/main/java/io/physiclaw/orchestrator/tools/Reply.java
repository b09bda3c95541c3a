package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.Sight;
import io.physiclaw.orchestrator.control.Verdict;
import io.physiclaw.orchestrator.listing.Listing;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A tool's result.
 *
 * @param report what was done, or why not; empty for a plain look
 * @param view empty if the tool could not look
 */
public record Reply(String report, boolean failed, Verdict verdict, Optional<View> view, String listing) {
    /** What was done is reported even if the view cannot be censored, and so cannot be shown. */
    static Reply of(Outcome outcome, UnaryOperator<View> censor, boolean withPicture) {
        try {
            return showing(outcome, censor, withPicture);
        } catch (Problem problem) {
            String report = "%s The view is withheld. %s".formatted(outcome.report(), problem.getMessage());
            boolean failed = outcome.failed() || outcome.report().isEmpty();
            return new Reply(report.strip(), failed, outcome.verdict(), Optional.empty(), "");
        }
    }

    private static Reply showing(Outcome outcome, UnaryOperator<View> censor, boolean withPicture) {
        Optional<View> shown = outcome.sight()
                .map(Sight::view)
                .map(censor)
                .map(view -> withPicture
                        ? view
                        : view.toBuilder().clearAnnotatedJpeg().build());
        List<String> caveats = outcome.sight().map(Sight::caveats).orElse(List.of());
        return new Reply(
                outcome.report(),
                outcome.failed(),
                outcome.verdict(),
                shown,
                shown.map(view -> Listing.of(view, caveats)).orElse(""));
    }
}
