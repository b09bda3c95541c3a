package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.rig.BoardState;
import io.physiclaw.orchestrator.rig.CallStage;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Takes the carriage off the screen, and on the way puts right whatever has been disturbed. */
public final class Parking {
    public static final String DISTURBED = "The camera does not show the carriage parked and the phone in its place.";

    /** Checks and parkings take turns, so this outlasts a reset, a nudge, and the nudge being undone. */
    private static final int MOST_TRIES = 5;

    /** Less than a short move takes, and whatever has happened since is looked for on arrival. */
    private static final long CHECK_HOLDS_MS = 500;

    private final CalibratedRig rig;
    private final FrameReader frames;
    private final PositionTrust position;
    private final NudgeCorrector nudges;
    private Optional<Frame> justChecked = Optional.empty();

    /** @param frame may be later than the one that was given, if that could not be gone by */
    private record Checked(Frame frame, boolean carriageSeen) {}

    public Parking(CalibratedRig rig, FrameReader frames) {
        this.rig = rig;
        this.frames = frames;
        position = rig.position();
        nudges = new NudgeCorrector(rig, frames);
    }

    /** For a call that ends with the carriage over the screen. If the camera cannot check the count, it stays there. */
    public static void afterCall(CalibratedRig rig) {
        PositionTrust position = rig.position();
        if (position.isParked()) {
            return;
        }
        try (FrameReader frames = rig.openFrames()) {
            var parking = new Parking(rig, frames);
            position.refresh();
            position.requireEpoch();
            if (rig.locator().recognisesCarriage() && !position.isUnchecked()) {
                position.noteUnchecked();
                position.catchUp();
                parking.check(frames.current());
            }
            parking.park();
        } catch (Problem cannotMove) {
            // The next call starts by trying again, and says what is wrong.
        }
    }

    /** Of the rig as it is now. */
    public ClearView clearView() {
        return clearViewIn(position.refresh().epoch(), frames::current);
    }

    /** Waits for a board that is starting up, but not for the camera's lag: the target is checked again on arrival. */
    public ClearView readyToTouch() {
        String epoch = awaitBoard();
        return unlessReset(epoch, () -> Optional.of(clearViewIn(epoch, this::recentFrame)))
                .orElseGet(() -> clearViewIn(awaitBoard(), frames::next));
    }

    /** Lets a touch that follows at once set out from this frame, in which the camera's answers are known. */
    public void noteChecked(Frame clear) {
        justChecked = Optional.of(clear);
    }

    /** Parks after a touch. The spot is beside the frame, so after a long contact the camera checks the count first. */
    public ParkingMove parkAfter(Gesture gesture, Arrival arrival, long liftedMs) {
        if (rig.locator().recognisesCarriage() && !gesture.isBrief()) {
            if (rig.locator().inViewAt(rig.calibration().aimAt(gesture.end()))) {
                check(frames.since(liftedMs - Stylus.LIFTING_MS));
            } else if (carriage()
                    .approach(gesture.end(), arrival.setOutFrom(), move -> {})
                    .isEmpty()) {
                clearView();
            }
        }
        Optional<ArmPoint> from = position.place().filter(any -> !position.isParked());
        long parkedMs = park();
        double clearRunMm = from.map(place ->
                        position.spots().clearRunMm(place, position.place().orElseThrow()))
                .orElse(0.0);
        return new ParkingMove(
                parkedMs - rig.arm().dynamics().timeToStop(clearRunMm).toMillis(), parkedMs);
    }

    /** Goes by the count of steps. Returns the clock once the carriage is clear of the screen. */
    public long park() {
        position.requireEpoch();
        if (position.isUnchecked()) {
            throw new Problem("The stylus cannot be parked until the camera has found it again.");
        }
        if (position.isParked()) {
            return rig.arm().clockMs();
        }
        justChecked = Optional.empty();
        ArmPoint spot = position.place()
                .map(from -> position.spots().bestFrom(from, rig.arm().dynamics()))
                .orElse(rig.calibration().park());
        return rig.meters()
                .time(CallStage.PARK, () -> rig.strokes().move(List.of(spot)).endedMs());
    }

    /**
     * Whether the frame shows the carriage away from its spot, as it does after a push, or if the camera lags.
     *
     * @param left where it last stood
     */
    public boolean isAstrayIn(Frame frame, ArmPoint left) {
        return rig.locator().recognisesCarriage() && carriage().isSeenUnparked(frame, left);
    }

    /** Whether the frame shows the phone away from where the maps have it. */
    public boolean isNudgedIn(Frame frame) {
        return nudges.seesNudge(frame);
    }

    /** Empty if the board resets meanwhile. Moves may safely be made again, unlike a touch. */
    <T> Optional<T> unlessReset(String epoch, Supplier<Optional<T>> moves) {
        try {
            return moves.get();
        } catch (Problem e) {
            BoardState now = rig.arm().board();
            if (now.epoch().equals(epoch) || now.stopped()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private Frame recentFrame() {
        Optional<Frame> recent = justChecked.filter(frame -> rig.arm().clockMs() - frame.clockMs() < CHECK_HOLDS_MS);
        justChecked = Optional.empty();
        return recent.orElseGet(frames::next);
    }

    private String awaitBoard() {
        try {
            return position.refresh().epoch();
        } catch (Problem e) {
            if (e.kind() != Problem.Kind.UNAVAILABLE) {
                throw e;
            }
            rig.arm().awaitBoard();
            return position.refresh().epoch();
        }
    }

    private ClearView clearViewIn(String epoch, Supplier<Frame> ifParked) {
        Checked parked = rig.meters().time(CallStage.CHECK, () -> checkAndPark(ifParked));
        return new ClearView(parked.frame, rig.calibration(), epoch, parked.carriageSeen);
    }

    private Checked checkAndPark(Supplier<Frame> ifParked) {
        position.catchUp();
        Frame first = position.isParked() ? ifParked.get() : frames.current();
        Checked latest = check(first);
        for (int tries = 0;
                !position.isParked() || (!latest.frame.equals(first) && isNudgedIn(latest.frame));
                tries++) {
            if (tries == MOST_TRIES) {
                throw new Problem(DISTURBED);
            }
            latest = position.isParked() ? check(latest.frame) : parkAndLook(latest);
        }
        return latest;
    }

    /** Old frames can also have spoiled the count, which is then put right, and the carriage is unparked again. */
    private Checked parkAndLook(Checked before) {
        ArmPoint left = position.place().orElse(rig.calibration().park());
        Frame first = frames.since(park());
        if (!isAstrayIn(first, left)) {
            return new Checked(first, before.carriageSeen);
        }
        Frame later = carriage().framePastAnyBacklog();
        return isAstrayIn(later, left) ? check(later) : new Checked(later, before.carriageSeen);
    }

    private Checked check(Frame first) {
        Frame frame = switch (nudges.follow(first)) {
            case IN_PLACE -> first;
            case FOLLOWED -> frames.current();
            case UNSEEN ->
                throw new Problem(
                        "The camera cannot find the phone where it was. If the rig is dark or covered, put that right."
                                + " If the phone or the camera has moved, move it back or recalibrate. "
                                + CalibrationStore.REMEDY);
        };
        if (!rig.locator().recognisesCarriage()) {
            return new Checked(frame, false);
        }
        CarriageMover.Check carriage = carriage().check(frame);
        position.noteChecked();
        return new Checked(carriage.frame(), carriage.seen());
    }

    private CarriageMover carriage() {
        return new CarriageMover(rig, frames);
    }
}
