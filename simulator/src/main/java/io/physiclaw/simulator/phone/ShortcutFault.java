package io.physiclaw.simulator.phone;

/** What can go wrong with the Shortcuts. */
public enum ShortcutFault {
    SHORTCUT_LATE,
    SHORTCUT_SILENT,
    SCREENSHOT_STALE,
    ASSISTIVE_TOUCH_MOVED
}
