package io.physiclaw.simulator.browser;

/** What can go wrong with the bridge's page. */
public enum PageFault {
    PAGE_ASLEEP,
    PAGE_ZERO_VIEWPORT,
    PAGE_SECOND_TAB
}
