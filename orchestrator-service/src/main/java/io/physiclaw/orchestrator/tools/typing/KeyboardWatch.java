package io.physiclaw.orchestrator.tools.typing;

import com.google.common.collect.Lists;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.touch.Arrival;
import io.physiclaw.orchestrator.touch.CalibratedRig;
import io.physiclaw.orchestrator.touch.Parking;
import io.physiclaw.orchestrator.touch.ScreenObserver;
import io.physiclaw.orchestrator.touch.Stylus;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.proto.vision.Legend;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Looks for the keyboard in the frames that arrive while the carriage goes from key to key. No key is struck until a
 * frame that arrived after the last one has shown it, so at most one lands after the camera could have seen it go.
 */
final class KeyboardWatch {
    static final int FEWEST_LEGENDS = 4;

    private final CalibratedRig rig;
    private final FrameReader frames;
    private final Stylus stylus;
    private final Parking parking;
    private Frame lastSighting;
    /** Whether a later frame lacked legends that the machine could not have hidden. */
    private boolean contradicted;

    /** @param start shows the keyboard */
    KeyboardWatch(ScreenObserver screen, Frame start) {
        rig = screen.rig();
        frames = screen.frames();
        stylus = new Stylus(rig, frames);
        parking = new Parking(rig, frames);
        lastSighting = start;
    }

    /** @throws KeyboardGone if the layer does not show even with the carriage parked */
    Arrival approach(TouchResult previous, ScreenPoint key, LayerKeys layerKeys) {
        var visibility = new KeyVisibility(rig, layerKeys);
        ArmPoint left = previous.arrival().place();
        ArmPoint target = rig.calibration().aimAt(key);
        boolean hidden = !visibility.showsEnoughAt(left)
                && !visibility.showsEnoughAt(target)
                && !inspect(frames.arrivedSince(previous.liftedMs()), layerKeys, List.of());
        // The lag lets the frames of a detour arrive on the way back.
        Arrival from = hidden
                ? visibility
                        .viewpoint(left, key)
                        .map(point -> moveOver(point, previous))
                        .orElse(previous.arrival())
                : previous.arrival();

        List<Legend> inSight = visibility.inSightBetween(from.place(), target);
        Arrival arrival = stylus.moveOverWatching(
                key,
                from.setOutFrom(),
                frame -> inspect(frame, layerKeys, frame.shownMs() >= from.arrivedMs() ? inSight : List.of()));
        if (isSeenSince(previous) || looksAgain(previous, hidden ? from : arrival, layerKeys)) {
            return arrival;
        }
        uncover(previous, key, layerKeys);
        return moveOver(key, previous);
    }

    /** Whether the keyboard was seen to be there still when that key came down. */
    boolean vouchesFor(TouchResult key) {
        return lastSighting.shownMs() >= key.liftedMs() - Stylus.LIFTING_MS;
    }

    /** For the last key, which no move to another follows. */
    void lookAfter(TouchResult key, LayerKeys layerKeys) {
        inspect(frames.firstSince(key.liftedMs() - Stylus.LIFTING_MS), layerKeys, List.of());
    }

    private boolean isSeenSince(TouchResult key) {
        return !contradicted && lastSighting.clockMs() >= key.liftedMs();
    }

    /** A short move may end before any frame has come, or before one shows the place that was to give a view. */
    private boolean looksAgain(TouchResult previous, Arrival viewpoint, LayerKeys layerKeys) {
        return !contradicted
                && (inspect(frames.arrivedSince(previous.liftedMs()), layerKeys, List.of())
                        || (new KeyVisibility(rig, layerKeys).showsEnoughAt(viewpoint.place())
                                && inspect(frames.firstSince(viewpoint.arrivedMs()), layerKeys, List.of())));
    }

    private void uncover(TouchResult previous, ScreenPoint key, LayerKeys layerKeys) {
        var visibility = new KeyVisibility(rig, layerKeys);
        boolean seenNearby = visibility
                .viewpoint(rig.calibration().aimAt(key), key)
                .map(point -> moveOver(point, previous))
                .filter(at -> inspect(
                        frames.since(at.arrivedMs()), layerKeys, visibility.inSightBetween(at.place(), at.place())))
                .isPresent();
        if (!seenNearby && !inspect(frames.since(parking.park()), layerKeys, layerKeys.legends())) {
            throw new KeyboardGone();
        }
    }

    private Arrival moveOver(ScreenPoint point, TouchResult previous) {
        return stylus.moveOver(point, previous.arrival().setOutFrom());
    }

    /**
     * Whether the frame shows the layer.
     *
     * @param inSight the legends that the machine cannot hide in it, of which half must show
     */
    private boolean inspect(Frame frame, LayerKeys layerKeys, List<Legend> inSight) {
        List<Legend> legends = layerKeys.legends();
        List<Double> likenesses = rig.vision()
                .matchPrints(frame, rig.calibration().screenMesh(), Lists.transform(legends, Legend::getPrint));
        List<Legend> alike = IntStream.range(0, legends.size())
                .filter(index -> likenesses.get(index) >= KnownKeyboard.ALIKE)
                .mapToObj(legends::get)
                .toList();
        boolean lacking = inSight.size() >= FEWEST_LEGENDS
                && 2 * inSight.stream().filter(alike::contains).count() < inSight.size();
        boolean shows = !lacking && alike.size() >= FEWEST_LEGENDS;
        if (frame.clockMs() >= lastSighting.clockMs() && (shows || lacking)) {
            lastSighting = shows ? frame : lastSighting;
            contradicted = lacking;
        }
        return shows;
    }
}
