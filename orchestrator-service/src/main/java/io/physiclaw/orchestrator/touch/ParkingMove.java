package io.physiclaw.orchestrator.touch;

/**
 * The move that takes the carriage off the screen.
 *
 * @param clearMs from about then the machine hides none of it
 * @param parkedMs when it came to rest
 */
public record ParkingMove(long clearMs, long parkedMs) {
    public static ParkingMove endedBy(long clockMs) {
        return new ParkingMove(clockMs, clockMs);
    }
}
