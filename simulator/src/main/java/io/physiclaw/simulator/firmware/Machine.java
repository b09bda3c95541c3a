package io.physiclaw.simulator.firmware;

/**
 * What the board's pins are wired to. Calls come in time order, and {@code atMicros} is simulated time: for a live
 * {@link Board}, {@code System.nanoTime() / 1000}.
 */
public interface Machine {
    /**
     * The total displacement that the step pins have commanded, which no reboot or offset zeroes. Reported at the
     * start of a move, at least every 5 ms during it, and exactly at rest.
     */
    void stepTo(double xMm, double yMm, long atMicros);

    /** The same for the third motor, which most plotters lack. */
    default void stepZTo(double zMm, long atMicros) {}

    /** The spindle pin. For a servo, the duty stands for the pulse's place between the shortest and the longest. */
    void driveCoil(int dutyPerMille, long atMicros);
}
