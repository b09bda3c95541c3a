package io.physiclaw.cli.demo;

import io.physiclaw.cli.rig.Part;
import io.physiclaw.cli.rig.Rig;
import io.physiclaw.cli.setup.CalibrationProgress;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.time.Duration;

/** Does with the simulator's hands what {@code setup hardware} asks of a person. */
public record SimulatedOwner(Rig rig, Simulator simulator, Terminal terminal) {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    public RigStatus makeReady(Phone phone) {
        if (rig.awaitStatus(now -> now.getStopped() || Part.allowCalibration(now), PATIENCE)
                .getStopped()) {
            terminal.say("Resuming the simulated arm, which was left stopped.");
            rig.resume();
        }
        rig.requireStatus(Part::allowCalibration, PATIENCE);
        // Only a status asked for after the board was ready has the last word on the position.
        RigStatus status = rig.requireStatus(Part::allowCalibration, PATIENCE);
        if (status.getCalibration().getReady() && status.getPosition().getReady()) {
            terminal.say("Using the saved calibration.");
        } else {
            calibrate(phone);
        }
        return rig.requireStatus(RigStatus::getReady, PATIENCE);
    }

    private void calibrate(Phone phone) {
        terminal.say("Calibrating, as on a real rig.");
        simulator.openPage(rig.pageAddress());
        rig.awaitPage(PATIENCE);
        simulator.placeTip();
        rig.calibrate(phone.navigation, new CalibrationProgress(terminal));
        simulator.goHome();
    }
}
