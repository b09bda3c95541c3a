package io.physiclaw.orchestrator.typing;

import io.physiclaw.orchestrator.aim.Arrival;
import io.physiclaw.orchestrator.aim.CalibratedRig;
import io.physiclaw.orchestrator.aim.ClearView;
import io.physiclaw.orchestrator.aim.Parking;
import io.physiclaw.orchestrator.aim.Stylus;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Frames;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.view.ScreenObserver;
import io.physiclaw.proto.vision.Legend;
import io.physiclaw.proto.vision.Print;
import java.util.List;

/**
 * Looks for the keyboard in the frames that arrive while the carriage goes from key to key. No key is struck until a
 * frame that arrived after the last one has shown it, so at most one lands after the camera could have seen it go.
 */
final class KeyboardWatch {
    private static final int FEWEST_LEGENDS = 4;

    private final CalibratedRig rig;
    private final Frames frames;
    private final Stylus stylus;
    private final Parking parking;
    private Frame lastSighting;

    /** @param start shows the keyboard */
    KeyboardWatch(ScreenObserver screen, Frame start) {
        rig = screen.rig();
        frames = screen.frames();
        stylus = new Stylus(rig, frames);
        parking = new Parking(rig, frames);
        lastSighting = start;
    }

    /** @throws KeyboardGone if the face does not show even when it is uncovered */
    Arrival approach(TouchResult previous, ScreenPoint key, Face face) {
        ClearView from = previous.arrival().setOutFrom();
        Arrival arrival = stylus.moveOverWatching(key, from, frame -> inspect(frame, face));
        if (lastSighting.clockMs() >= previous.liftedMs() || inspect(frames.arrivedSince(previous.liftedMs()), face)) {
            return arrival;
        }
        if (!inspect(frames.since(parking.park()), face)) {
            throw new KeyboardGone();
        }
        return stylus.moveOver(key, from);
    }

    /** Whether the keyboard was seen to be there still when that key came down. */
    boolean vouchesFor(TouchResult key) {
        return lastSighting.shownMs() >= key.liftedMs() - Stylus.LIFTING_MS;
    }

    /** For the last key, which no move to another follows. */
    void lookAfter(TouchResult key, Face face) {
        inspect(frames.firstSince(key.liftedMs() - Stylus.LIFTING_MS), face);
    }

    private boolean inspect(Frame frame, Face face) {
        List<Print> prints = face.legends().stream().map(Legend::getPrint).toList();
        long alike = rig.vision().matchPrints(frame, rig.calibration().screenMesh(), prints).stream()
                .filter(likeness -> likeness >= Keyboard.ALIKE)
                .count();
        if (alike >= FEWEST_LEGENDS && frame.clockMs() > lastSighting.clockMs()) {
            lastSighting = frame;
        }
        return alike >= FEWEST_LEGENDS;
    }
}
