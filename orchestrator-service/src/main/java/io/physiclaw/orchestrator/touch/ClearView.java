package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.rig.Frame;

/**
 * A frame of the whole screen, in which the carriage is parked and the phone lies where the calibration expects it.
 *
 * @param epoch the board's
 * @param carriageSeen false if it parks out of sight, so that it may have been pushed unnoticed
 */
public record ClearView(Frame frame, Calibration maps, String epoch, boolean carriageSeen) {}
