package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.Handset;
import io.physiclaw.orchestrator.control.Sight;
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
        if (view.isPresent() && handset.changedUnder(target, view.get())) {
            throw new Declined(
                    "The screen under the target has changed since your last view. Choose again from this one.",
                    handset.look());
        }
    }
}
