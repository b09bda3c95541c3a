package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.Shift;
import java.util.Optional;

/**
 * What the camera can recognise on this rig.
 *
 * @param phoneDrift how far the phone has been followed from where it was calibrated
 */
public record Landmarks(Optional<CarriageModel> carriage, Optional<StoredTemplate> phone, Shift phoneDrift) {
    /** What the owner can count on. */
    public String describe() {
        if (carriage.isEmpty()) {
            return "The camera cannot recognise the carriage, so aim goes by the count of steps, and a lost position"
                    + " needs `physiclaw setup position`. Calibrate again with more light, or with the marker.";
        }
        return phone.isPresent()
                ? "The camera confirms each touch, and follows a nudged phone."
                : "The camera confirms each touch, but cannot tell the phone from its bed, and will not notice a nudge.";
    }
}
