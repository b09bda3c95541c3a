package io.physiclaw.simulator.camera;

import java.util.Locale;

/** What can spoil the frames of a camera that still sends them. */
public enum PictureFault {
    CAMERA_OVEREXPOSED,
    EXPOSURE_FLARING,
    FOCUS_HUNTING,
    GLARE,
    CAMERA_SHAKING,
    BANDING,
    COLOUR_CAST;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
