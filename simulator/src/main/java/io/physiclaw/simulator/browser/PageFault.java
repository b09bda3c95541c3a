package io.physiclaw.simulator.browser;

/** What can go wrong with the bridge's page. */
public enum PageFault {
    PAGE_ASLEEP,
    PAGE_ZERO_VIEWPORT,
    PAGE_SECOND_TAB,
    PAGE_FALSE_SCREEN,
    PAGE_FORCED_DARK
}
