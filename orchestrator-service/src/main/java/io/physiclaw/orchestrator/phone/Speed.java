package io.physiclaw.orchestrator.phone;

/** How fast the tip slides in a swipe. */
public enum Speed {
    SLOW(3000),
    MEDIUM(6000),
    FAST(10000);

    private final int mmPerMinute;

    Speed(int mmPerMinute) {
        this.mmPerMinute = mmPerMinute;
    }

    double mmPerSecond() {
        return mmPerMinute / 60.0;
    }
}
