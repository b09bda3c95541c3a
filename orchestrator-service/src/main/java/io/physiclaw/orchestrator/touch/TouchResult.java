package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.rig.Frame;
import java.util.List;
import java.util.Optional;

/**
 * The result of a touch. Nothing senses the contact, so only the screen can tell what it did.
 *
 * @param leaving the frames from the lift until the carriage had parked, which a slow reading could outlast
 * @param after empty unless the carriage parked
 */
public record TouchResult(
        Arrival arrival, long liftedMs, List<Frame> leaving, ChangeVerdict verdict, Optional<Observation> after) {
    /** The screen once it had settled, for a touch that parks. */
    public Observation observation() {
        return after.orElseThrow();
    }
}
