package io.physiclaw.arm.camera;

import java.util.Optional;

/** @param focus in the driver's own units; empty if the camera does not tell it */
record Hold(double exposureMs, Optional<Double> focus) {}
