package io.physiclaw.common.settings;

import java.util.Locale;

/** How the phone goes Home and Back, where the owner overrules what calibration saw. */
public enum NavigationSetting {
    IOS_GESTURES,
    ANDROID_GESTURES,
    ANDROID_BUTTONS_BACK_LEFT,
    ANDROID_BUTTONS_BACK_RIGHT;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
