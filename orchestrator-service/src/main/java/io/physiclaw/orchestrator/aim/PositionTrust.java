package io.physiclaw.orchestrator.aim;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.VersionedFile;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.metrics.Fault;
import io.physiclaw.orchestrator.metrics.Meters;
import io.physiclaw.orchestrator.rig.Arm;
import io.physiclaw.orchestrator.rig.Reach;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.proto.arm.ArmStatus;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Whether the arm's count of steps says where the carriage is. There are no limit switches, so that holds only within
 * an epoch of the board in which the user or the camera confirmed it.
 */
public final class PositionTrust {
    /** @param parkedAtStop the server stopped cleanly with the carriage parked, so any one epoch may start from there */
    record Note(String epoch, boolean parkedAtStop) {}

    /** Enough to undo a push out of the parking spot, and to come into view. */
    private static final double UNSEEN_FROM_PARK_MM = 24;

    /** Less than the free travel around the phone, and so safe from anywhere over it. */
    private static final double UNSEEN_FROM_ELSEWHERE_MM = 8;

    private static final double ROUNDING_MM = 0.01;

    private final Arm arm;
    private final Meters meters;
    private final CalibrationStore calibrations;
    private final VersionedFile<Note> file;
    private Optional<Note> note = Optional.empty();
    private boolean parked;
    private Optional<ArmPoint> lastSent = Optional.empty();
    private boolean rough;
    private boolean unchecked;
    private boolean searchedInVain;
    private double unseenTravelMm;
    private String whyUnknown = "it was lost before this start";

    public PositionTrust(Rig rig, CalibrationStore calibrations, Path state) {
        arm = rig.arm();
        meters = rig.meters();
        this.calibrations = calibrations;
        file = new VersionedFile<>(state.resolve("position.json"), Note.class, 1);
        try {
            note = file.read();
            unseenTravelMm = note.isPresent() ? UNSEEN_FROM_ELSEWHERE_MM : 0;
        } catch (Problem unreadable) {
            whyUnknown = "its record, %s, cannot be read".formatted(file.path());
        }
    }

    /** The epoch in which strokes may run, or a {@link Problem} that says why none may. */
    synchronized String requireEpoch() {
        return trustedEpoch()
                .orElseThrow(() ->
                        new Problem("The stylus's position is unknown, since %s. %s".formatted(whyUnknown, remedy())));
    }

    /** For the owner. A {@link Problem} means that gestures would be refused. */
    public synchronized String describe() {
        if (trustedEpoch().isEmpty() && isFindable() && !searchedInVain) {
            return "Unknown, since %s. The camera will find it before the next move.".formatted(whyUnknown);
        }
        requireEpoch();
        return "Known.";
    }

    /** Empty while the position is unknown. */
    synchronized Optional<String> trustedEpoch() {
        Calibration calibration = calibrations.require();
        ArmStatus status = arm.status();
        String epoch = Arm.epochOf(status);
        if (note.filter(Note::parkedAtStop).isPresent()) {
            arm.anchor(epoch, calibration.park(), calibration.reach());
            confirmParked(epoch);
        } else if (note.filter(known -> !known.epoch().equals(epoch) || !status.getAnchored())
                .isPresent()) {
            meters.count(Fault.BOARD_RESET);
            doubt("the board was reset or reconnected, or the server did not stop cleanly");
        }
        return note.map(Note::epoch);
    }

    /** After a contact, a broken call or a crash of this service, only the arm has the count. */
    void catchUp() {
        if (lastSent().isEmpty() && trustedEpoch().isPresent()) {
            ArmPoint park = calibrations.require().park();
            arm.restingPlace()
                    .ifPresent(place -> noteSent(Optional.of(place.distanceTo(park) < ROUNDING_MM ? park : place)));
        }
    }

    /** A garbled move may have taken the carriage to the frame, so it then takes no step unseen. */
    synchronized void noteBroken(Arm.BrokenStroke stroke) {
        if (stroke.isAstray()) {
            try {
                lose("the board did not move as it was told");
            } catch (Problem readOnlyDisk) {
                // The caller must hear of the stroke, which may have touched.
                stroke.addSuppressed(readOnlyDisk);
            }
        } else {
            lastSent = Optional.empty();
            parked = false;
            unseenTravelMm = Math.min(unseenTravelMm, UNSEEN_FROM_ELSEWHERE_MM);
        }
    }

    public synchronized void confirmParked(String epoch) {
        keep(new Note(epoch, false));
        searchedInVain = false;
        rough = false;
        unchecked = false;
        noteSent(Optional.of(calibrations.require().park()));
    }

    /** @param rough the place is good enough to move by, but the next good look should refine it */
    synchronized void confirm(String epoch, ArmPoint place, Reach reach, boolean rough) {
        arm.anchor(epoch, place, reach);
        keep(new Note(epoch, false));
        searchedInVain = false;
        this.rough = rough;
        noteSent(Optional.of(place));
    }

    /** The user may have put the carriage anywhere. */
    public synchronized void lose(String why) {
        lastSent = Optional.empty();
        unseenTravelMm = 0;
        doubt(why);
    }

    /** The carriage is probably near where it was last sent. */
    synchronized void doubt(String why) {
        note = Optional.empty();
        parked = false;
        whyUnknown = why;
        file.delete();
    }

    /** Gives up until the next call, and says what the owner can do. */
    synchronized Problem giveUp(String why) {
        meters.count(Fault.POSITION_GIVEN_UP);
        doubt(why);
        searchedInVain = true;
        return new Problem("The stylus's position is unknown, since %s. %s".formatted(why, remedy()));
    }

    /** True unless the carriage has left its spot or could be anywhere. */
    synchronized boolean isParked() {
        return parked;
    }

    synchronized boolean isRough() {
        return rough;
    }

    /** Until the camera has looked again, the carriage must not go by this count to its spot beside the frame. */
    synchronized void noteUnchecked() {
        unchecked = true;
    }

    synchronized void noteChecked() {
        unchecked = false;
    }

    synchronized boolean isUnchecked() {
        return unchecked;
    }

    synchronized void noteRefined() {
        rough = false;
    }

    synchronized Optional<ArmPoint> lastSent() {
        return lastSent;
    }

    /** @param place empty if the stroke may end anywhere on the screen */
    synchronized void noteSent(Optional<ArmPoint> place) {
        lastSent = place;
        parked = place.equals(calibrations.find().map(Calibration::park));
        unseenTravelMm = parked ? UNSEEN_FROM_PARK_MM : UNSEEN_FROM_ELSEWHERE_MM;
    }

    /** Whether a carriage that the camera cannot find may step this much further. Later calls get no fresh allowance. */
    synchronized boolean allowUnseenStep(double millimetres) {
        unseenTravelMm -= millimetres;
        return unseenTravelMm >= 0;
    }

    private boolean isFindable() {
        return calibrations.require().landmarks().carriage().isPresent();
    }

    private String remedy() {
        return isFindable()
                ? "See that the rig is lit and its motors turn, slide the carriage over the screen, and try again."
                : "Run `physiclaw setup position`.";
    }

    /** Lets the next start carry on, if the carriage is parked in the epoch that is still the board's. */
    public synchronized void noteCleanStop() {
        if (!parked) {
            parkIfSafe();
        }
        note.filter(known -> parked && !outlived(known)).ifPresent(known -> keep(new Note(known.epoch(), true)));
    }

    /** A carriage that the camera knows is unparked only if its count could not be checked, and so it stays. */
    private void parkIfSafe() {
        try {
            catchUp();
            if (!parked && !isFindable()) {
                Strokes.move(arm, this, List.of(calibrations.require().park()));
            }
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
        note = Optional.of(latest);
        try {
            file.write(latest);
        } catch (Problem fullDisk) {
            // Without a note the next start only looks for the carriage, but an old one could mislead it.
            file.delete();
        }
    }
}
