package io.physiclaw.arm.stroke;

import io.physiclaw.arm.grbl.ContactScript;

/**
 * Keeps the coil cool. Full power burns it in 30 s or more; this allows the heat of 10 s at once, and a quarter of
 * full power in the long run.
 */
final class DutyBudget {
    private static final double CAPACITY_MS = 10_000;
    private static final double LONG_RUN_DUTY = 0.25;
    private static final long LONGEST_CONTACT_MS = 8000;

    private double heatMs;
    private long asOfMs;

    DutyBudget(long nowMs) {
        asOfMs = nowMs;
    }

    void spend(ContactScript contact, long nowMs) {
        if (contact.downMs() > LONGEST_CONTACT_MS) {
            throw StrokeRefusal.invalid(
                    "The contact would last %d ms, and the limit is %d. Make it shorter or faster, or raise the board's speed."
                            .formatted(contact.downMs(), LONGEST_CONTACT_MS));
        }
        heatMs = Math.max(0, heatMs - (nowMs - asOfMs) * LONG_RUN_DUTY);
        asOfMs = nowMs;
        double excessMs = heatMs + contact.fullPowerMs() - CAPACITY_MS;
        if (excessMs > 0) {
            throw new StrokeRefusal(
                    StrokeRefusal.Reason.OVERWORKED,
                    "The stylus's coil has to cool. Try again in %.0f s."
                            .formatted(Math.ceil(excessMs / LONG_RUN_DUTY / 1000)));
        }
        heatMs += contact.fullPowerMs();
    }
}
