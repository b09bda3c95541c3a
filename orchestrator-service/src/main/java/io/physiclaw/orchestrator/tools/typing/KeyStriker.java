package io.physiclaw.orchestrator.tools.typing;

import com.google.common.collect.Streams;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.touch.Arrival;
import io.physiclaw.orchestrator.touch.CalibratedRig;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Parking;
import io.physiclaw.orchestrator.touch.Stylus;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchPurpose;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.KeyLayer;
import io.physiclaw.proto.vision.Print;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Strikes one run of keys, while the camera checks that the keyboard is still there. */
final class KeyStriker implements KeyTapper {
    private static final long BLINK_MS = 1300;
    private static final long GLANCE_MS = 250;

    private final PhoneSession session;
    private final Observation start;
    private final CalibratedRig rig;
    private final FrameReader frames;
    private final Stylus stylus;
    private final KeyboardWatch watch;
    private final List<TouchResult> struck = new ArrayList<>();
    private Frame latestLook;

    /** @param start the latest view, with no touch since */
    KeyStriker(PhoneSession session, Observation start) {
        this.session = session;
        this.start = start;
        rig = session.rig();
        frames = session.screen().frames();
        stylus = new Stylus(rig, frames);
        watch = new KeyboardWatch(session.screen(), start.frame());
        latestLook = start.frame();
    }

    @Override
    public Optional<KeyLayer> layerIn(ScreenBox area) {
        return rig.vision().readKeyLayer(latestLook, rig.calibration().screenMesh(), area);
    }

    @Override
    public List<Double> likenesses(List<Print> prints) {
        return rig.vision().matchPrints(latestLook, rig.calibration().screenMesh(), prints);
    }

    /** Where a text cursor blinks, if just one does. The carriage must be parked. */
    Optional<ScreenBox> cursor() {
        Frame first = frames.since(latestLook.shownMs());
        for (long afterMs = GLANCE_MS; afterMs <= BLINK_MS; afterMs += GLANCE_MS) {
            List<ScreenBox> blinking = session.screen()
                    .changes(first, frames.since(first.shownMs() + afterMs))
                    .cursors();
            if (blinking.size() == 1) {
                return Optional.of(blinking.get(0));
            }
        }
        return Optional.empty();
    }

    @Override
    public void lookFromAside() {
        latestLook = frames.since(new Parking(rig, frames).park());
    }

    @Override
    public void lookOnTheWayTo(ScreenPoint key) {
        TouchResult last = lastKey();
        stylus.moveOver(key, last.arrival().setOutFrom());
        latestLook = frames.since(last.liftedMs());
    }

    @Override
    public boolean lookFromNear(ScreenPoint key, LayerKeys layerKeys) {
        Optional<ScreenPoint> viewpoint =
                new KeyVisibility(rig, layerKeys).viewpoint(rig.calibration().aimAt(key), key);
        viewpoint.ifPresent(point -> latestLook = frames.since(
                stylus.moveOver(point, lastKey().arrival().setOutFrom()).arrivedMs()));
        return viewpoint.isPresent();
    }

    @Override
    public void confirmOver(ScreenPoint key) {
        Arrival arrival = stylus.approach(key, lastKey().arrival().setOutFrom(), move -> {});
        latestLook = arrival.confirmation().orElseGet(() -> frames.since(arrival.arrivedMs()));
    }

    @Override
    public void strike(ScreenPoint key, LayerKeys layerKeys) {
        struck.add(session.touch(Touch.tap(TouchTarget.seenIn(start, key))
                .as(new TouchPurpose.Key((previous, next) -> watch.approach(previous, next, layerKeys)))
                .after(Streams.findLast(struck.stream()))
                .withoutParking()));
    }

    @Override
    public void lookAfterLastKey(LayerKeys layerKeys) {
        watch.lookAfter(lastKey(), layerKeys);
    }

    @Override
    public int strikesSeenOnKeyboard() {
        return (int) struck.stream().filter(watch::vouchesFor).count();
    }

    private TouchResult lastKey() {
        return struck.get(struck.size() - 1);
    }
}
