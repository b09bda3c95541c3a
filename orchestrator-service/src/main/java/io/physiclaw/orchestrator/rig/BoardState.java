package io.physiclaw.orchestrator.rig;

/**
 * What arm-service says of the board's count of steps.
 *
 * @param epoch changes whenever the count may have been lost
 * @param anchored whether the arm has been told its position in this epoch
 * @param stopped whether the owner has stopped the arm
 */
public record BoardState(String epoch, boolean anchored, boolean stopped) {}
