package io.physiclaw.cli.demo;

import io.physiclaw.cli.rig.Part;
import io.physiclaw.cli.rig.PhoneBridge;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.setup.CalibrationProgress;
import io.physiclaw.cli.storage.UnusableFiles;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.proto.bridge.Addresses;
import io.physiclaw.proto.bridge.BridgeState;
import io.physiclaw.proto.bridge.Route;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.time.Duration;
import java.util.List;

/** Does with the simulator's hands what {@code setup hardware} and {@code setup bridge} ask of a person. */
public record SimulatedOwner(RigClient rig, SimulatorControl simulator, Terminal terminal) {
    private static final Duration TIMEOUT = Duration.ofSeconds(90);

    public RigStatus makeReady(SimulatedPhone phone) {
        RigStatus ready = setUpHardware(phone);
        setUpBridge(
                new PhoneBridge(rig),
                UnusableFiles.find(ready, StoredFile.BRIDGE).isEmpty());
        return ready;
    }

    public RigStatus setUpHardware(SimulatedPhone phone) {
        if (rig.awaitStatus(now -> now.getStopped() || Part.allowCalibration(now), TIMEOUT)
                .getStopped()) {
            terminal.say("Resuming the simulated arm, which was left stopped.");
            rig.resume();
        }
        rig.requireStatus(Part::allowCalibration, TIMEOUT);
        // Only a status asked for after the board was ready is reliable about the position.
        RigStatus status = rig.requireStatus(Part::allowCalibration, TIMEOUT);
        // A new calibration would set it aside, which is for its owner to decide.
        UnusableFiles.find(status, StoredFile.CALIBRATION).ifPresent(why -> {
            throw new Problem(why);
        });
        if (status.getCalibration().getReady()) {
            terminal.say("Using the saved calibration.");
            if (!status.getPosition().getReady()
                    || status.getPosition().getDetail().startsWith("Unknown")) {
                // After a kill or a restore, the simulated carriage may be where the camera cannot see it.
                terminal.say("Finding the position, as `physiclaw setup position` does.");
                withTipOverCircle(rig::findPosition);
            }
        } else {
            calibrate(phone);
        }
        return rig.requireStatus(RigStatus::getReady, TIMEOUT);
    }

    public boolean hasWholeBridge() {
        BridgeState state = new PhoneBridge(rig).state();
        return state.getProvenList().containsAll(routesFor(state));
    }

    /** The simulated phone forgets everything when it stops, while the server remembers what was proved. */
    private void setUpBridge(PhoneBridge bridge, boolean canSave) {
        BridgeState state = bridge.state();
        Addresses addresses = state.getLasting();
        List<Route> wanted = routesFor(state);
        if (state.getMayHaveShortcuts()) {
            simulator.installShortcuts(addresses.getScreenshot(), addresses.getClipboard());
        } else {
            simulator.addPageToHome(addresses.getPage());
        }
        if (!canSave || state.getProvenList().containsAll(wanted)) {
            return;
        }
        terminal.say("Setting up the bridge.");
        try {
            if (state.getMayHaveShortcuts()) {
                simulator.openPage(addresses.getPage());
                bridge.locateButton();
            }
            wanted.forEach(bridge::prove);
        } catch (Problem problem) {
            terminal.warn("Part of the bridge could not be set up. " + problem.getMessage());
        }
        simulator.goHome();
    }

    private static List<Route> routesFor(BridgeState state) {
        return state.getMayHaveShortcuts()
                ? List.of(Route.SCREENSHOT_SHORTCUT, Route.CLIPBOARD_SHORTCUT)
                : List.of(Route.PAGE_ICON);
    }

    private void calibrate(SimulatedPhone phone) {
        terminal.say("Calibrating, as on a real rig.");
        withTipOverCircle(() ->
                rig.calibrate(new CalibrationProgress(terminal, unclear -> rig.chooseNavigation(phone.navigation))));
    }

    private void withTipOverCircle(Runnable work) {
        simulator.openPage(rig.pageAddress());
        rig.awaitPage(TIMEOUT);
        rig.withCarriage(() -> {
            simulator.placeTip();
            work.run();
        });
        simulator.goHome();
    }
}
