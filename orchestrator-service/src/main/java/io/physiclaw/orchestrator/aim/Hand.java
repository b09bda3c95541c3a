package io.physiclaw.orchestrator.aim;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.landmark.Vantage;
import io.physiclaw.orchestrator.metrics.Stage;
import io.physiclaw.orchestrator.rig.Contact;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.proto.arm.ArmStatus;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes gestures for the length of one call, each only once the camera has confirmed all that it can. */
public final class Hand {
    public static final String DISTURBED = "The camera does not show the carriage parked and the phone in its place.";

    private static final int MOST_TRIES = 3;

    /** With the free travel around the phone, this is more than a push that went unseen. */
    private static final double SAFELY_INSIDE_MM = 3;

    private static final double VIEWPOINT_STEP_MM = 2;

    /** A stalled machine or network must not land a touch long after it was checked. */
    private static final long LOOK_HOLDS_MS = 3000;

    /** The carriage stands still for so long at the end of a contact. */
    private static final long LIFTING_MS = 200;

    /** @param before shows the whole screen from that vantage, before the touch */
    public record Touch(Frame before, Vantage vantage, long liftedMs) {}

    /** A frame that shows the carriage confirmed at a place. */
    private record Arrival(ArmPoint place, Frame frame) {}

    private final Rig rig;
    private final PositionTrust position;
    private final CalibrationStore calibrations;
    private final LongFunction<Frame> stampedFrom;
    private final Follower follower;
    private String epoch = "";
    private boolean seenParked;
    private Optional<ArmPoint> lastConfirmed = Optional.empty();

    /** @param stampedFrom gives the first frame with that time or a later one */
    public Hand(Rig rig, PositionTrust position, CalibrationStore calibrations, LongFunction<Frame> stampedFrom) {
        this.rig = rig;
        this.position = position;
        this.calibrations = calibrations;
        this.stampedFrom = stampedFrom;
        follower = new Follower(rig, position, calibrations, this::frameSince);
    }

    /** Puts right whatever has been disturbed, parks, and returns a frame of the whole screen. */
    public Frame clearView() {
        return rig.meters().time(Stage.CHECK, this::checkAndPark);
    }

    private Frame checkAndPark() {
        position.catchUp();
        boolean parked = position.trustedEpoch().isPresent() && position.isParked();
        long nowMs = rig.arm().clockMs();
        Frame first = parked ? stampedFrom.apply(nowMs) : frameSince(nowMs);
        Frame frame = check(first);
        for (int tries = 0; !position.isParked() || (!frame.equals(first) && isNudgedIn(frame)); tries++) {
            if (tries == MOST_TRIES) {
                throw new Problem(DISTURBED);
            }
            frame = position.isParked() ? check(frame) : parkAndLook();
        }
        return frame;
    }

    /** Old frames can also have spoiled the count, which is then put right, and the carriage is unparked again. */
    private Frame parkAndLook() {
        Frame first = frameSince(park());
        if (!isAstrayIn(first)) {
            return first;
        }
        Frame later = carriage().framePastAnyBacklog();
        return isAstrayIn(later) ? check(later) : later;
    }

    /** Returns that frame, or a later one if that could not be gone by. */
    private Frame check(Frame first) {
        Frame frame = first;
        Follower.Finding phone = follower.follow(frame);
        if (phone == Follower.Finding.UNSEEN) {
            throw new Problem(
                    "The camera cannot find the phone where it was. If the rig is dark or covered, put that right."
                            + " If the phone or the camera has moved, move it back or recalibrate. "
                            + CalibrationStore.REMEDY);
        }
        if (phone == Follower.Finding.FOLLOWED) {
            frame = frameSince(rig.arm().clockMs());
        }
        if (recognisesCarriage()) {
            Carriage.Check checked = carriage().check(frame);
            seenParked = checked.seen();
            frame = checked.frame();
            position.noteChecked();
        }
        return frame;
    }

    /** The same, after waiting for a board that is starting up. */
    public Frame readyToTouch() {
        return unlessReset(() -> Optional.of(clearViewOnceBoardIsUp())).orElseGet(this::clearViewOnceBoardIsUp);
    }

    /** @param before from {@link #readyToTouch} */
    public Touch touch(Gesture gesture, Frame before) {
        if (!recognisesCarriage()) {
            return new Touch(
                    before, calibration().vantage(), strike(gesture, rig.arm().clockMs()));
        }

        try (var departure = new Departure(rig, calibration(), before)) {
            Frame clear = before;
            Optional<Arrival> arrival = unlessReset(() -> approach(gesture.start()));
            if (arrival.isEmpty()) {
                clear = readyToTouch();
                arrival = approach(gesture.start());
            }
            Arrival confirmed = arrival.orElseThrow(Hand::phoneLost);
            departure.requireUnchanged(gesture.start(), carriage().finder(), confirmed.place, confirmed.frame);
            return new Touch(clear, calibration().vantage(), strike(gesture, confirmed.frame.clockMs()));
        }
    }

    /** Parks after a touch. The spot is beside the frame, so after a long contact the camera checks the count first. */
    public long withdraw(Gesture gesture, long liftedMs) {
        if (recognisesCarriage() && !gesture.isBrief()) {
            ArmPoint end = calibration().aimAt(gesture.end());
            if (carriage().finder().inViewAt(end)) {
                position.noteSent(Optional.of(end));
                check(frameSince(liftedMs - LIFTING_MS));
            } else if (approach(gesture.end()).isEmpty()) {
                clearView();
            }
        }
        return park();
    }

    /** For a call that broke off on its way. If the camera cannot check the count, the carriage stays where it is. */
    public void retreat() {
        position.requireEpoch();
        if (recognisesCarriage() && !position.isUnchecked()) {
            position.noteUnchecked();
            position.catchUp();
            check(frameSince(rig.arm().clockMs()));
        }
        park();
    }

    /** Whether the frame shows the carriage away from its spot, as it does after a push, or if the camera lags. */
    public boolean isAstrayIn(Frame frame) {
        return recognisesCarriage()
                && carriage()
                        .isSeenUnparked(
                                frame, lastConfirmed.orElse(calibration().park()));
    }

    /** Whether the frame shows the phone away from where the maps have it. */
    public boolean isNudgedIn(Frame frame) {
        return follower.seesNudge(frame);
    }

    /** For a run of keys that began with a {@link #touch}. Returns the clock once the tip is up. */
    public long tapByCount(ScreenPoint key) {
        return strike(new Gesture.Tap(key), rig.arm().clockMs());
    }

    /** Goes by the count of steps. Returns the clock on arrival. */
    public long moveOver(ScreenPoint key) {
        List<ArmPoint> path = pathTo(key);
        return path.isEmpty() ? rig.arm().clockMs() : Strokes.move(rig.arm(), position, path);
    }

    /** Returns a frame from after the arrival, in which the camera has confirmed all that it can. */
    public Frame confirmOver(ScreenPoint key) {
        return recognisesCarriage() ? approach(key).orElseThrow(Hand::phoneLost).frame() : frameSince(moveOver(key));
    }

    /** Goes by the count of steps. Returns the clock once the carriage is clear of the screen. */
    public long park() {
        position.requireEpoch();
        if (position.isUnchecked()) {
            throw new Problem("The stylus cannot be parked until the camera has found it again.");
        }
        return position.isParked()
                ? rig.arm().clockMs()
                : rig.meters()
                        .time(
                                Stage.PARK,
                                () -> Strokes.move(
                                        rig.arm(),
                                        position,
                                        List.of(calibration().park())));
    }

    public boolean isParked() {
        return position.isParked();
    }

    /** Empty if the board resets meanwhile. Moves may safely be made again, unlike a touch. */
    private <T> Optional<T> unlessReset(Supplier<Optional<T>> moves) {
        try {
            return moves.get();
        } catch (Problem e) {
            ArmStatus now = rig.arm().status();
            if (now.getEpoch().equals(epoch) || now.getStopped()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private Frame clearViewOnceBoardIsUp() {
        epoch = rig.arm().awaitBoard().getEpoch();
        return clearView();
    }

    /** Ends at the target, or as near it as the camera can see the carriage. Empty if the phone has left its place. */
    private Optional<Arrival> approach(ScreenPoint point) {
        return rig.meters().time(Stage.APPROACH, () -> moveAndConfirm(point));
    }

    private Optional<Arrival> moveAndConfirm(ScreenPoint point) {
        Calibration calibration = calibration();
        Carriage carriage = carriage();
        PagePoint target = calibration.display().at(point.x(), point.y());
        ArmPoint last = inView(target, 0, carriage);
        ArmPoint first = seenParked ? last : inView(target, SAFELY_INSIDE_MM, carriage);
        Optional<Arrival> arrival = Optional.empty();
        for (ArmPoint place : Stream.of(first, last).distinct().toList()) {
            arrival = carriage.confirmAt(place, follower::isInPlace).map(frame -> new Arrival(place, frame));
            if (arrival.isEmpty()) {
                position.noteUnchecked();
                break;
            }
            lastConfirmed = Optional.of(place);
        }
        return arrival;
    }

    /** The place nearest to a target that is so far inside the screen, and has the carriage in the camera's view. */
    private ArmPoint inView(PagePoint target, double insetMm, Carriage carriage) {
        Calibration calibration = calibration();
        PageRect inner =
                calibration.display().grownBy(-insetMm * calibration.arm().pixelsPerMm());
        ArmPoint place = calibration.arm().toArm(inner.nearestTo(target));
        return inner.width() <= 0 || carriage.finder().inViewAt(place)
                ? place
                : inView(target, insetMm + VIEWPOINT_STEP_MM, carriage);
    }

    private long strike(Gesture gesture, long checkedMs) {
        Contact contact = gesture.contact(calibration()::aimAt).startingBy(checkedMs + LOOK_HOLDS_MS);
        return rig.meters()
                .time(Stage.STRIKE, () -> Strokes.run(rig.arm(), position, pathTo(gesture.start()), contact));
    }

    /** Empty if the last move ended there. */
    private List<ArmPoint> pathTo(ScreenPoint point) {
        ArmPoint target = calibration().aimAt(point);
        return position.lastSent().equals(Optional.of(target))
                ? List.of()
                : calibration().runUp().pathTo(target);
    }

    private static Problem phoneLost() {
        return new Problem(
                "The camera lost the phone's place while the stylus was on its way. Fix the phone and the camera firmly, and light the rig.");
    }

    private Frame frameSince(long clockMs) {
        return stampedFrom.apply(clockMs + calibration().cameraLagMs());
    }

    private boolean recognisesCarriage() {
        return calibration().landmarks().carriage().isPresent();
    }

    private Carriage carriage() {
        return new Carriage(rig, position, calibration(), this::frameSince);
    }

    private Calibration calibration() {
        return calibrations.require();
    }
}
