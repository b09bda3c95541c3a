package io.physiclaw.orchestrator.setup;

import io.physiclaw.orchestrator.rig.PartMeters;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.lang.System.Logger.Level;
import java.util.Optional;

/** Checks the rig in the background, and says once when it stops being ready and when it is ready again. */
public final class Watchdog implements Runnable {
    private static final System.Logger LOG = System.getLogger(Watchdog.class.getName());

    private final RigHealth health;
    private final PartMeters meters;
    private boolean everReady;
    private Optional<String> reported = Optional.empty();

    public Watchdog(RigHealth health, PartMeters meters) {
        this.health = health;
        this.meters = meters;
    }

    @Override
    public void run() {
        RigStatus status = health.status();
        meters.note(status);
        everReady |= status.getReady();
        Optional<String> trouble = status.getReady() ? Optional.empty() : Optional.of(firstTrouble(status));
        if (everReady && !trouble.equals(reported)) {
            LOG.log(Level.INFO, trouble.map("Not ready: "::concat).orElse("Ready again."));
            reported = trouble;
        }
    }

    private static String firstTrouble(RigStatus status) {
        if (status.getStopped()) {
            return "The owner stopped the arm.";
        }
        if (status.getCamera().getState() != DeviceStatus.State.READY) {
            return status.getCamera().getDetail();
        }
        return (status.getVision().getReady() ? status.getPosition() : status.getVision()).getDetail();
    }
}
