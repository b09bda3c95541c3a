package io.physiclaw.simulator.browser;

import java.util.Locale;

/** What can go wrong with the bridge's page. */
public enum PageFault {
    PAGE_ASLEEP,
    PAGE_ZERO_VIEWPORT,
    PAGE_SECOND_TAB;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
