package io.physiclaw.orchestrator.bridge;

/** A way to exchange data with the phone. The names are stored in {@code bridge.json}. */
public enum PhoneRoute {
    SCREENSHOT_SHORTCUT,
    CLIPBOARD_SHORTCUT,
    /** The page's icon on the home screen, by which any phone can copy a text. */
    PAGE_ICON
}
