package io.physiclaw.orchestrator.phone;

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
