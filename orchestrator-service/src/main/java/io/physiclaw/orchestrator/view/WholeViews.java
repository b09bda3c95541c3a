package io.physiclaw.orchestrator.view;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.aim.Arrival;
import io.physiclaw.orchestrator.aim.Parking;
import io.physiclaw.orchestrator.rig.Frame;
import java.util.Optional;

/** Views of the whole screen, which are taken again if they show the carriage or the phone out of place. */
public record WholeViews(ScreenObserver screen, Parking parking) {
    private static final int MOST_RETAKES = 2;

    /** Reads the screen as it is now. A rig that cannot move can still look. */
    public Observation look() {
        long askedMs = nowMs();
        Optional<Problem> trouble = troubleUncovering();
        Observation view = screen.lookSince(askedMs);
        if (trouble.isEmpty() && parking.isNudgedIn(view.frame())) {
            trouble = troubleUncovering();
            view = screen.lookSince(nowMs());
        }
        return trouble.map(view::despite).orElse(view);
    }

    /** Waits for the screen to settle after a touch, and compares it with the one before. */
    public ScreenObserver.Reaction awaitReaction(Arrival touched, long liftedMs, long parkedMs) {
        ScreenObserver.Reaction reaction = screen.watchReaction(touched.setOutFrom(), liftedMs, parkedMs);
        for (int retakes = 0; isDisturbedIn(reaction.after().frame(), touched); retakes++) {
            if (retakes == MOST_RETAKES) {
                throw new Problem(Parking.DISTURBED);
            }
            reaction = screen.watchReaction(
                    touched.setOutFrom(), liftedMs, parking.clearView().frame().clockMs());
        }
        return reaction;
    }

    private boolean isDisturbedIn(Frame frame, Arrival touched) {
        return parking.isAstrayIn(frame, touched.place()) || parking.isNudgedIn(frame);
    }

    private Optional<Problem> troubleUncovering() {
        try {
            parking.clearView();
            return Optional.empty();
        } catch (Problem cannotMove) {
            return Optional.of(cannotMove);
        }
    }

    private long nowMs() {
        return screen.rig().arm().clockMs();
    }
}
