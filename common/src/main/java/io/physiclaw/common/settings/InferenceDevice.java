package io.physiclaw.common.settings;

/** What runs the networks that read the screen. */
public enum InferenceDevice {
    CPU,
    CUDA
}
