package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.proto.vision.View;
import java.util.Optional;

/**
 * Takes views of the whole screen with the carriage parked, and takes them again if the carriage or the phone was out
 * of place.
 */
public record UncoveredViews(ScreenObserver screen, Parking parking, LatestView latest) {
    private static final int MOST_RETAKES = 2;

    /** Reads the screen as it is now. A rig that cannot move can still look. */
    public Observation look() {
        long askedMs = nowMs();
        Optional<Problem> trouble = troubleUncovering();
        Observation observation = screen.lookSince(askedMs);
        if (trouble.isEmpty() && parking.isNudgedIn(observation.frame())) {
            trouble = troubleUncovering();
            observation = screen.lookSince(nowMs());
        }
        if (trouble.isEmpty()) {
            parking.noteChecked(observation.frame());
        }
        return latest.note(trouble.map(observation::despite).orElse(observation));
    }

    /** The latest view if the screen is just as it was then, and otherwise a new one. It is for work that touches. */
    public Observation current() {
        Optional<Observation> known = latest.isEmpty() ? Optional.empty() : recall();
        known.ifPresent(observation -> parking.noteChecked(observation.frame()));
        return known.orElseGet(this::look);
    }

    /** @param clear shows the whole screen */
    public View read(Frame clear) {
        return latest.ifShownIn(clear, screen).map(Observation::view).orElseGet(() -> screen.read(clear));
    }

    public Observation read(ScreenObserver.Settled settled) {
        return latest.note(screen.read(settled));
    }

    /** Waits for the screen to settle after a touch, and compares it with the one before. */
    public ScreenObserver.Reaction awaitReaction(Arrival touched, long liftedMs, ParkingMove parkingMove) {
        ScreenObserver.Reaction reaction = screen.watchReaction(touched.setOutFrom(), liftedMs, parkingMove);
        for (int retakes = 0; isDisturbedIn(reaction.after().frame(), touched); retakes++) {
            if (retakes == MOST_RETAKES) {
                throw new Problem(Parking.DISTURBED);
            }
            reaction = screen.watchReaction(
                    touched.setOutFrom(),
                    liftedMs,
                    ParkingMove.endedBy(parking.clearView().frame().clockMs()));
        }
        parking.noteChecked(reaction.after().frame());
        return reaction;
    }

    private Optional<Observation> recall() {
        try {
            return latest.ifShownIn(parking.readyToTouch().frame(), screen);
        } catch (Problem whichALookReports) {
            return Optional.empty();
        }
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
