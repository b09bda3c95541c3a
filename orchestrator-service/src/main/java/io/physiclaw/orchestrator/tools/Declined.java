package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.Handset;
import io.physiclaw.orchestrator.control.Sight;
import io.physiclaw.orchestrator.control.Verdict;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import java.util.Optional;

/** A refusal to touch, with the view from which the caller can choose again. */
final class Declined extends Problem {
    private static final long serialVersionUID = 1L;

    private final transient Sight sight;

    Declined(String reason, Sight sight) {
        super(reason);
        this.sight = sight;
    }

    Sight sight() {
        return sight;
    }

    static void ifChangedUnder(ScreenBox target, Optional<Sight> view, Handset handset) {
        if (view.isEmpty() && handset.mayHaveLostCallersView()) {
            throw new Declined(
                    "The server has restarted, so it cannot tell whether your last view still holds. Choose again from"
                            + " this one.",
                    handset.look());
        }
        Verdict verdict = view.map(seen -> handset.verdictUnder(target, seen)).orElse(Verdict.UNCHANGED);
        if (verdict != Verdict.UNCHANGED) {
            String reason = verdict == Verdict.CHANGED
                    ? "The screen under the target has changed since your last view."
                    : "The picture's light, focus or place has shifted, so the camera cannot tell whether your last view still holds.";
            throw new Declined(reason + " Choose again from this one.", handset.look());
        }
    }
}
