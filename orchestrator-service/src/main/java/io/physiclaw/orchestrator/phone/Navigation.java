package io.physiclaw.orchestrator.phone;

/** How a phone goes Home and Back. The names are stored in {@code calibration.json}. */
public enum Navigation {
    IOS_GESTURES,
    ANDROID_GESTURES,
    ANDROID_BUTTONS_BACK_LEFT,
    ANDROID_BUTTONS_BACK_RIGHT
}
