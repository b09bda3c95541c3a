package io.physiclaw.orchestrator.tools.dial;

import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.LabelPart;
import io.physiclaw.orchestrator.touch.Observation;
import java.util.Optional;
import java.util.OptionalDouble;

/** A control whose value follows a drag, as far as it has been read. It learns from each move how it responds. */
interface Dial {
    /** A drag, which may be too short to make. */
    record Move(ScreenPoint from, ScreenPoint to) {}

    String name();

    /** Whether the latest reading is of the wanted value. */
    boolean isSet();

    /** Where the latest view shows its value, if that was read. */
    Optional<LabelPart> reading();

    /** What it shows, for a result. */
    default String state() {
        return reading().map(DialValue::quote).orElse("a value that could not be read");
    }

    /** How far the wanted value lies, in any unit. Empty while that is not known. */
    OptionalDouble error();

    /** @throws Stuck if no move is left to try */
    Move nextMove();

    boolean hasRoomFor(Move move);

    /** @throws Stuck if the move did something other than turn this control */
    void read(Move made, Observation after);

    /** The index of a direction, in a pair of corrections that were learned for each. */
    static int sideOf(double distance) {
        return distance < 0 ? 0 : 1;
    }

    /** Its message is a sentence. */
    final class Stuck extends RuntimeException {
        private static final long serialVersionUID = 1;

        Stuck(String reason) {
            super(reason);
        }
    }
}
