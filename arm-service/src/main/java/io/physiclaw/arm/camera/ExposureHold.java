package io.physiclaw.arm.camera;

import io.physiclaw.common.settings.CameraSize;
import java.util.Optional;

/**
 * How the camera was set when the rig was calibrated.
 *
 * @param focus in the driver's own units; empty if the camera does not tell it, or focuses by itself
 */
record ExposureHold(
        double exposureMs, Optional<Double> focus, Optional<Integer> whiteBalanceK, Optional<CameraSize> size) {}
