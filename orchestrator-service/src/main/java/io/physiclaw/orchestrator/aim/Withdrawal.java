package io.physiclaw.orchestrator.aim;

/**
 * The carriage's way off the screen.
 *
 * @param clearMs from about then the machine hides none of it
 * @param parkedMs when it came to rest
 */
public record Withdrawal(long clearMs, long parkedMs) {
    public static Withdrawal endedBy(long clockMs) {
        return new Withdrawal(clockMs, clockMs);
    }
}
