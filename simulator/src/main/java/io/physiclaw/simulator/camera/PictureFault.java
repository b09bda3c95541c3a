package io.physiclaw.simulator.camera;

/** What can spoil the frames of a camera that still sends them. */
public enum PictureFault {
    CAMERA_OVEREXPOSED,
    EXPOSURE_FLARING,
    FOCUS_HUNTING,
    GLARE,
    CAMERA_SHAKING,
    BANDING,
    COLOUR_CAST
}
