package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.proto.vision.Checkout;
import java.util.Optional;

/** Caches the rig's latest view, whoever took it, to spare a new reading while the screen is unchanged. */
public final class LatestView {
    private volatile Optional<Observation> latest = Optional.empty();

    /** Where money is at stake, each reading is a new one. */
    Observation note(Observation observation) {
        Checkout checkout = observation.view().getScreen().getCheckout();
        boolean money = checkout.getPriced() || checkout.getSells() || checkout.getHoldsCount() > 0;
        latest = Optional.of(observation)
                .filter(any ->
                        !money && observation.still() && observation.trouble().isEmpty());
        return observation;
    }

    boolean isEmpty() {
        return latest.isEmpty();
    }

    Optional<Observation> ifShownIn(Frame now, ScreenObserver screen) {
        return latest.filter(observation -> observation
                                .projection()
                                .equals(screen.rig().calibration().projection())
                        && screen.changes(observation.frame(), now).isNone())
                .map(observation -> observation.seenAgainIn(now));
    }
}
