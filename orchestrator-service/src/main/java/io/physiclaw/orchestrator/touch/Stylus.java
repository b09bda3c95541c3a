package io.physiclaw.orchestrator.touch;

import com.google.common.util.concurrent.ListenableFuture;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.RunUp;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.rig.CallStage;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.rig.TipContact;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Brings the tip over a point of the screen, and makes the contact there. */
public final class Stylus {
    /** The carriage stands still for so long at the end of a contact, while the tip rises. */
    public static final long LIFTING_MS = 200;

    /** A stalled machine or network must not land a touch long after it was checked. */
    private static final long LOOK_HOLDS_MS = 3000;

    /** A key is 5 mm wide or more, so it needs no run-up on belts that are this tight. */
    private static final double MOST_SLACK_FOR_KEYS_MM = 1;

    private final CalibratedRig rig;
    private final FrameReader frames;
    private final Parking parking;

    public Stylus(CalibratedRig rig, FrameReader frames) {
        this.rig = rig;
        this.frames = frames;
        parking = new Parking(rig, frames);
    }

    /**
     * Moves until the camera has confirmed all that it can. It starts afresh once after a reset or a nudge.
     *
     * @param watcher is given each move as it ends, while the frame that will confirm it is on its way
     */
    public Arrival approach(ScreenPoint point, ClearView from, Consumer<Move> watcher) {
        return parking.unlessReset(from.epoch(), () -> tryApproach(point, from, watcher))
                .or(() -> tryApproach(point, parking.readyToTouch(), watcher))
                .orElseThrow(
                        () -> new Problem(
                                "The camera lost the phone's place while the stylus was on its way. Fix the phone and the camera firmly, and light the rig."));
    }

    /** Goes from key to key, by the count of steps. */
    public Arrival moveOver(ScreenPoint point, ClearView from) {
        return moveOver(point, from, this::pathToKey, ended -> {});
    }

    /** The same, passing on the frames that arrive on the way. */
    public Arrival moveOverWatching(ScreenPoint point, ClearView from, Consumer<Frame> watcher) {
        return moveOver(point, from, this::pathToKey, ended -> frames.watchDuring(ended, watcher));
    }

    /** Sends the contact, once. Returns the clock once the tip is up. */
    public long strike(Gesture gesture, Arrival arrival) {
        Calibration maps = rig.calibration();
        ArmPoint start = maps.aimAt(gesture.start());
        List<ArmPoint> lastLeg =
                arrival.place().equals(start) ? List.of() : maps.runUp().pathTo(start);
        TipContact contact = gesture.contact(maps::aimAt).startingBy(arrival.checkedMs() + LOOK_HOLDS_MS);
        return rig.meters()
                .time(CallStage.STRIKE, () -> rig.strokes().touch(lastLeg, contact, maps.aimAt(gesture.end())));
    }

    private Optional<Arrival> tryApproach(ScreenPoint point, ClearView from, Consumer<Move> watcher) {
        return rig.meters()
                .time(
                        CallStage.APPROACH,
                        () -> rig.locator().recognisesCarriage()
                                ? new CarriageMover(rig, frames).approach(point, from, watcher)
                                : Optional.of(
                                        moveOver(point, from, rig.calibration().runUp()::pathTo, ended -> {})));
    }

    private List<ArmPoint> pathToKey(ArmPoint key) {
        RunUp runUp = rig.calibration().runUp();
        return runUp.slackMm() <= MOST_SLACK_FOR_KEYS_MM ? List.of(key) : runUp.pathTo(key);
    }

    private Arrival moveOver(
            ScreenPoint point,
            ClearView from,
            Function<ArmPoint, List<ArmPoint>> path,
            Consumer<ListenableFuture<?>> meanwhile) {
        ArmPoint target = rig.calibration().aimAt(point);
        Optional<ArmPoint> place = rig.position().place();
        long nowMs = rig.arm().clockMs();
        Move move = place.equals(Optional.of(target))
                ? new Move(place, List.of(target), nowMs, nowMs)
                : rig.strokes().move(path.apply(target), meanwhile);
        return new Arrival(from, List.of(move), Optional.empty());
    }
}
