package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import java.util.Optional;

/** How far the arm's count of steps can be trusted to say where the carriage is. The plotter has no limit switches. */
sealed interface PositionState {
    /**
     * Only small steps are taken, and the camera watches each.
     *
     * @param likely where the carriage was last sent, unless it may be anywhere
     * @param unseenTravelMm how much further it may step while the camera cannot find it
     * @param searchedInVain whether it will take the owner's help
     */
    record Unknown(String why, Optional<ArmPoint> likely, double unseenTravelMm, boolean searchedInVain)
            implements PositionState {}

    /**
     * The server stopped cleanly with the carriage parked, so any one epoch of the board may start from there.
     *
     * @param spot empty for the one that calibration found
     */
    record ParkedAtStop(Optional<ArmPoint> spot) implements PositionState {}

    /** The user or the camera confirmed the count in the board's present epoch. */
    record Trusted(Count count) implements Counted {
        @Override
        public Trusted with(Count latest) {
            return new Trusted(latest);
        }
    }

    /** The count will do over the screen, but not for parking beside the frame, until the camera has looked again. */
    record Unchecked(Count count) implements Counted {
        @Override
        public Unchecked with(Count latest) {
            return new Unchecked(latest);
        }
    }

    /** Strokes may run. */
    sealed interface Counted extends PositionState {
        Count count();

        Counted with(Count latest);
    }

    /**
     * @param place empty while only the arm knows it, as after a broken call or a crash of this service
     * @param rough it comes from a sighting that is good enough to move by, which the next good one should refine
     */
    record Count(String epoch, Optional<ArmPoint> place, boolean rough) {}
}
