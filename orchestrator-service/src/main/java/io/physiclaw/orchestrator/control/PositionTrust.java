package io.physiclaw.orchestrator.control;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.VersionedFile;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.rig.Arm;
import io.physiclaw.proto.arm.ArmStatus;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Whether the arm's count of steps says where the carriage is. There are no limit switches, so that holds only within
 * an epoch of the board in which somebody knew the position.
 */
public final class PositionTrust {
    /** @param parkedAtStop the server stopped cleanly with the carriage parked, so any one epoch may start from there */
    record Note(String epoch, boolean parkedAtStop) {}

    private final Arm arm;
    private final CalibrationStore calibrations;
    private final VersionedFile<Note> file;
    private Optional<Note> note = Optional.empty();
    private boolean parked;
    private String whyUnknown = "it was lost before this start";

    public PositionTrust(Arm arm, CalibrationStore calibrations, Path state) {
        this.arm = arm;
        this.calibrations = calibrations;
        file = new VersionedFile<>(state.resolve("position.json"), Note.class, 1);
        try {
            note = file.read();
        } catch (Problem unreadable) {
            whyUnknown = "its record, %s, cannot be read".formatted(file.path());
        }
    }

    /** The epoch in which strokes may run, or a {@link Problem} that says why none may. */
    public synchronized String requireEpoch() {
        Calibration calibration = calibrations.require();
        ArmStatus status = arm.status();
        String epoch = Arm.epochOf(status);
        if (note.filter(Note::parkedAtStop).isPresent()) {
            arm.anchor(epoch, calibration.park(), calibration.reach());
            confirmParked(epoch);
        } else if (note.filter(known -> !known.epoch().equals(epoch) || !status.getAnchored())
                .isPresent()) {
            lose("the board was reset or reconnected, or the server did not stop cleanly");
        }
        return note.map(Note::epoch)
                .orElseThrow(() -> new Problem("The stylus's position is unknown, since %s. %s"
                        .formatted(whyUnknown, CalibrationStore.REMEDY)));
    }

    public synchronized void confirmParked(String epoch) {
        keep(new Note(epoch, false));
        parked = true;
    }

    public synchronized void lose(String why) {
        note = Optional.empty();
        parked = false;
        whyUnknown = why;
        file.delete();
    }

    /** True unless the carriage has left its spot or could be anywhere. */
    synchronized boolean isParked() {
        return parked;
    }

    synchronized void setParked(boolean parked) {
        this.parked = parked;
    }

    /** Lets the next start carry on, if the carriage is parked in the epoch that is still the board's. */
    public synchronized void noteCleanStop() {
        if (!parked) {
            parkIfPossible();
        }
        note.filter(known -> parked && !outlived(known)).ifPresent(known -> keep(new Note(known.epoch(), true)));
    }

    private void parkIfPossible() {
        try {
            new Hand(arm, this, calibrations.require(), requireEpoch()).park();
        } catch (Problem cannotMove) {
            // The note stays as it is, so only the same epoch will be trusted.
        }
    }

    private boolean outlived(Note known) {
        try {
            return !arm.status().getEpoch().equals(known.epoch());
        } catch (Problem armStoppedFirst) {
            return false;
        }
    }

    private void keep(Note latest) {
        file.write(latest);
        note = Optional.of(latest);
    }
}
