package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.proto.vision.Checkout;
import java.util.Optional;

/** The rig's latest view, for whoever took it. It spares a new reading while the screen stays just as it was. */
public final class LatestView {
    private volatile Optional<Observation> latest = Optional.empty();

    /** Where money is at stake, each reading is a new one. */
    Observation note(Observation sight) {
        Checkout checkout = sight.view().getScreen().getCheckout();
        boolean money = checkout.getPriced() || checkout.getSells() || checkout.getHoldsCount() > 0;
        latest = Optional.of(sight)
                .filter(any -> !money && sight.still() && sight.trouble().isEmpty());
        return sight;
    }

    boolean isEmpty() {
        return latest.isEmpty();
    }

    Optional<Observation> ifShownIn(Frame now, ScreenObserver screen) {
        return latest.filter(sight ->
                        sight.vantage().equals(screen.rig().calibration().vantage())
                                && screen.changes(sight.frame(), now).isNone())
                .map(sight -> sight.seenAgainIn(now));
    }
}
