package io.physiclaw.orchestrator.phone;

/** How long a swipe is. */
public enum SwipeSize {
    S(0.1),
    M(0.3),
    L(0.5),
    XL(0.75),
    XXL(0.9);

    private final double fraction;

    SwipeSize(double fraction) {
        this.fraction = fraction;
    }

    /** Of the screen, along the swipe. */
    double fraction() {
        return fraction;
    }
}
