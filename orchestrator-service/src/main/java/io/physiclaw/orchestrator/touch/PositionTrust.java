package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.rig.ArmClient;
import io.physiclaw.orchestrator.rig.BoardState;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.rig.RigFault;
import io.physiclaw.orchestrator.rig.RigMeters;
import io.physiclaw.orchestrator.rig.TravelArea;
import io.physiclaw.orchestrator.touch.PositionState.Count;
import io.physiclaw.orchestrator.touch.PositionState.Counted;
import io.physiclaw.orchestrator.touch.PositionState.ParkedAtStop;
import io.physiclaw.orchestrator.touch.PositionState.Trusted;
import io.physiclaw.orchestrator.touch.PositionState.Unchecked;
import io.physiclaw.orchestrator.touch.PositionState.Unknown;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Holds the {@link PositionState}, and keeps what the next start needs of it. It learns of a reset only by {@link #refresh}.
 * That is safe, since the arm refuses a stroke from an earlier epoch.
 */
public final class PositionTrust {
    /** What {@code position.json} holds. There is none while the position is unknown. */
    record Note(String epoch, boolean parkedAtStop, Optional<ArmPoint> spot) {
        Note(String epoch) {
            this(epoch, false, Optional.empty());
        }
    }

    record NoteV1(String epoch, boolean parkedAtStop) {}

    /** Enough to undo a push out of the parking spot, and to come into view. */
    private static final double UNSEEN_FROM_PARK_MM = 24;
    /** Less than the free travel around the phone, and so safe from anywhere over it. */
    private static final double UNSEEN_FROM_ELSEWHERE_MM = 8;

    private final ArmClient arm;
    private final RigMeters meters;
    private final CalibrationStore calibrations;
    private final VersionedFile<Note> file;
    private PositionState state;
    private Optional<ParkingSpots> spots = Optional.empty();

    public PositionTrust(Rig rig, CalibrationStore calibrations, Path folder) {
        arm = rig.arm();
        meters = rig.meters();
        this.calibrations = calibrations;
        file = StoredFile.POSITION
                .in(folder, Note.class)
                .upgrading(1, NoteV1.class, old -> new Note(old.epoch, old.parkedAtStop, Optional.empty()));
        state = savedIn(file);
    }

    /** For the owner, after asking the arm. A {@link Problem} means that gestures would be refused. */
    public synchronized String describe() {
        refresh();
        if (state instanceof Unknown unknown && isFindable() && !unknown.searchedInVain()) {
            return "Unknown, since %s. The camera will find it before the next move.".formatted(unknown.why());
        }
        requireEpoch();
        return "Known.";
    }

    public synchronized void confirmParked(String epoch) {
        trust(epoch, park());
    }

    /** The user may have put the carriage anywhere. */
    public synchronized void lose(String why) {
        forget(anywhere(why));
    }

    /** Lets the next start carry on, if the carriage is parked in the epoch that is still the board's. */
    public synchronized void noteCleanStop() {
        try {
            refresh();
            catchUp();
            // A carriage that the camera knows is unparked only if its count could not be checked, and so it stays.
            if (!isParked() && !isFindable()) {
                new StrokeRunner(arm, this).move(List.of(park()));
            }
        } catch (Problem armIsGone) {
            // What was last known stands.
        }
        if (isParked() && !isOutlived()) {
            save(new Note(requireEpoch(), true, place()));
        }
    }

    /** Asks the arm whether its board, which must be ready, has kept the count. */
    synchronized BoardState refresh() {
        Calibration calibration = calibrations.require();
        BoardState board = arm.requireBoard();
        String epoch = board.epoch();
        if (state instanceof ParkedAtStop stop) {
            ArmPoint spot = stop.spot().orElse(calibration.park());
            arm.anchor(epoch, spot, calibration.travel());
            trust(epoch, spot);
        } else if (state instanceof Counted && (!requireEpoch().equals(epoch) || !board.anchored())) {
            meters.count(RigFault.BOARD_RESET);
            doubt("the board was reset or reconnected, or the server did not stop cleanly");
        }
        return board;
    }

    /** Asks the arm for a place that only it knows. */
    void catchUp() {
        if (isCounted() && place().isEmpty()) {
            arm.restingPlace().ifPresent(place -> noteAt(spots().at(place).orElse(place)));
        }
    }

    /** The epoch in which strokes may run, or a {@link Problem} that says why none may. */
    synchronized String requireEpoch() {
        if (state instanceof Counted counted) {
            return counted.count().epoch();
        }
        throw refusal(state instanceof Unknown unknown ? unknown.why() : "the board has not answered yet");
    }

    synchronized boolean isCounted() {
        return state instanceof Counted;
    }

    synchronized boolean isUnchecked() {
        return state instanceof Unchecked;
    }

    synchronized boolean isRough() {
        return state instanceof Counted counted && counted.count().rough();
    }

    synchronized boolean isParked() {
        return isCounted() && place().flatMap(spots()::at).isPresent();
    }

    synchronized ParkingSpots spots() {
        Calibration maps = calibrations.require();
        spots = spots.filter(known -> known.maps().equals(maps)).or(() -> Optional.of(new ParkingSpots(maps)));
        return spots.orElseThrow();
    }

    /** Where the count puts the carriage, or last did. */
    synchronized Optional<ArmPoint> place() {
        if (state instanceof Counted counted) {
            return counted.count().place();
        }
        return state instanceof Unknown unknown ? unknown.likely() : Optional.empty();
    }

    /** Replaces the count with what the camera saw. */
    synchronized void confirm(String epoch, ArmPoint place, TravelArea area, boolean rough) {
        arm.anchor(epoch, place, area);
        var count = new Count(epoch, Optional.of(place), rough);
        state = state instanceof Counted counted ? counted.with(count) : new Trusted(count);
        save(new Note(epoch));
    }

    synchronized void noteAt(ArmPoint place) {
        change(old -> old.with(
                new Count(old.count().epoch(), Optional.of(place), old.count().rough())));
    }

    synchronized void noteRefined() {
        change(old -> old.with(new Count(old.count().epoch(), old.count().place(), false)));
    }

    synchronized void noteUnchecked() {
        change(old -> new Unchecked(old.count()));
    }

    synchronized void noteChecked() {
        change(old -> new Trusted(old.count()));
    }

    /** A garbled move may have taken the carriage to the frame, so it then takes no step unseen. */
    synchronized void noteBroken(ArmClient.BrokenStroke stroke) {
        if (stroke.isAstray()) {
            try {
                lose("the board did not move as it was told");
            } catch (Problem readOnlyDisk) {
                // The caller must hear of the stroke, which may have touched.
                stroke.addSuppressed(readOnlyDisk);
            }
        } else if (state instanceof Unknown old) {
            double travelMm = Math.min(old.unseenTravelMm(), UNSEEN_FROM_ELSEWHERE_MM);
            state = new Unknown(old.why(), Optional.empty(), travelMm, old.searchedInVain());
        } else {
            change(old -> old.with(
                    new Count(old.count().epoch(), Optional.empty(), old.count().rough())));
        }
    }

    /** The carriage is probably near where it was last sent. */
    synchronized void doubt(String why) {
        if (isCounted()) {
            forget(new Unknown(why, place(), unseenTravelMm(), false));
        }
    }

    /** Gives up until the next call, and says what the owner can do. */
    synchronized Problem giveUp(String why) {
        meters.count(RigFault.POSITION_GIVEN_UP);
        forget(new Unknown(why, place(), unseenTravelMm(), true));
        return refusal(why);
    }

    /** Whether a carriage that the camera cannot find may step this much further. Later calls get no fresh allowance. */
    synchronized boolean allowUnseenStep(double millimetres) {
        if (state instanceof Unknown old && old.unseenTravelMm() >= millimetres) {
            state = new Unknown(old.why(), old.likely(), old.unseenTravelMm() - millimetres, old.searchedInVain());
            return true;
        }
        return false;
    }

    private void trust(String epoch, ArmPoint place) {
        state = new Trusted(new Count(epoch, Optional.of(place), false));
        save(new Note(epoch));
    }

    private double unseenTravelMm() {
        if (state instanceof Unknown unknown) {
            return unknown.unseenTravelMm();
        }
        return isParked() ? UNSEEN_FROM_PARK_MM : UNSEEN_FROM_ELSEWHERE_MM;
    }

    private void change(UnaryOperator<Counted> change) {
        if (state instanceof Counted counted) {
            state = change.apply(counted);
        }
    }

    private void forget(Unknown unknown) {
        state = unknown;
        file.delete();
    }

    private void save(Note note) {
        try {
            file.write(note);
        } catch (Problem fullDisk) {
            // Without a note the next start only looks for the carriage, but an old one could mislead it.
            file.delete();
        }
    }

    private boolean isOutlived() {
        try {
            return !arm.board().epoch().equals(requireEpoch());
        } catch (Problem armStoppedFirst) {
            return false;
        }
    }

    private Problem refusal(String why) {
        String remedy = isFindable()
                ? "See that the rig is lit and its motors turn, slide the carriage over the screen, and try again."
                : "Run `physiclaw setup position`.";
        return new Problem(
                Problem.Kind.POSITION_UNKNOWN, "The stylus's position is unknown, since %s. %s".formatted(why, remedy));
    }

    private boolean isFindable() {
        return calibrations.require().landmarks().carriage().isPresent();
    }

    private ArmPoint park() {
        return calibrations.require().park();
    }

    private static PositionState savedIn(VersionedFile<Note> file) {
        try {
            return file.read()
                    .<PositionState>map(note -> note.parkedAtStop()
                            ? new ParkedAtStop(note.spot())
                            : new Trusted(new Count(note.epoch(), Optional.empty(), false)))
                    .orElse(anywhere("it was lost before this start"));
        } catch (Problem unreadable) {
            return anywhere("its record, %s, cannot be read".formatted(file.path()));
        }
    }

    private static Unknown anywhere(String why) {
        return new Unknown(why, Optional.empty(), 0, false);
    }
}
