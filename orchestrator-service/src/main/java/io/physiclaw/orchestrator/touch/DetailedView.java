package io.physiclaw.orchestrator.touch;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.ScreenChange;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Polling;
import io.physiclaw.orchestrator.rig.Screenshot;
import io.physiclaw.proto.vision.View;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Takes views in more detail than usual. Each lists the whole screen, and pictures one region of it. */
public record DetailedView(ScreenObserver screen) {
    public static final int MERGED_FRAMES = 6;

    /** Time for the banner that a running Shortcut shows to go. */
    private static final Duration BANNER_GOES_IN = Duration.ofSeconds(4);

    /** A screenshot has no notch and no round corners, and its clock and home bar need not be the screen's. */
    private static final List<ScreenBox> FRINGE = List.of(
            new ScreenBox(0, 0, 1, 0.075),
            new ScreenBox(0, 0.97, 1, 1),
            new ScreenBox(0, 0, 0.03, 1),
            new ScreenBox(0.97, 0, 1, 1),
            new ScreenBox(0, 0.925, 0.09, 1),
            new ScreenBox(0.91, 0.925, 1, 1));

    /** With more of the screen in motion than this, too little is left by which to know a screenshot. */
    private static final double MOST_MOVING_AREA = 0.5;

    /** The same observation, merged with the frames that follow it. */
    public Observation sharpen(Observation observation, ScreenBox region) {
        List<Frame> frames = Stream.iterate(
                        observation.frame(), frame -> screen.frames().since(frame.shownMs() + 1))
                .limit(MERGED_FRAMES)
                .toList();
        View view = screen.rig().vision().merge(frames, observation.projection().screenMesh(), region);
        return new Observation(
                view,
                observation.frame(),
                observation.projection(),
                observation.moving(),
                observation.still(),
                observation.aimsByCamera(),
                observation.trouble());
    }

    /** Reads the phone's own screenshot, but only if the camera sees that very screen now. The carriage must be parked. */
    public Optional<Observation> readIfCurrent(ByteString file, ScreenBox button, ScreenBox region) {
        var screenshot = new Screenshot(UUID.randomUUID().toString(), file);
        return Polling.until(
                        BANNER_GOES_IN,
                        () -> Optional.of(screen.settle(screen.frames().current()))
                                .filter(now -> shows(screenshot, now, button)))
                .map(now -> screen.observation(screen.rig().vision().readScreenshot(screenshot, region), now));
    }

    private boolean shows(Screenshot screenshot, ScreenObserver.Settled now, ScreenBox button) {
        if (now.moving().stream().mapToDouble(ScreenBox::area).sum() > MOST_MOVING_AREA) {
            return false;
        }
        List<ScreenBox> ignored = Stream.of(FRINGE, now.moving(), List.of(button))
                .flatMap(List::stream)
                .toList();
        return ScreenChange.of(screen.rig()
                        .vision()
                        .compareScreenshot(
                                now.frame(), screen.rig().calibration().screenMesh(), screenshot, ignored))
                .withoutCursors()
                .isNone();
    }
}
