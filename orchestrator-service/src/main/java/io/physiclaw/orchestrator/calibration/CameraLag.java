package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.bridge.PageScene;
import io.physiclaw.orchestrator.bridge.PhonePage;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.rig.Rig;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Times how long a change on the phone takes to appear in a frame. It also proves that the camera sees the page. */
public final class CameraLag {
    static final int LONGEST_MS = 4000;

    private static final int FLASHES = 2;
    private static final int CORNERS_THAT_PROVE_A_CHART = 6;

    private CameraLag() {}

    /** Each sample includes the network and the phone's painting, so the result errs on the safe side. */
    public static int measure(Rig rig, PhonePage page, BrowserTab tab, CalibrationChart chart) {
        PageScene drawn = chart.draw(rig.vision());
        Predicate<Frame> showsChart = frame -> chart.findIn(frame, rig.vision()).size() >= CORNERS_THAT_PROVE_A_CHART;
        // The first flash lets the camera's automatic exposure and focus find the chart, and is not counted.
        timeUntil(rig, () -> page.show(tab, drawn), showsChart);
        List<Integer> samples = new ArrayList<>();
        for (int flash = 0; flash < FLASHES; flash++) {
            samples.add(timeUntil(rig, () -> page.show(tab, PageScene.BLANK), showsChart.negate()));
            samples.add(timeUntil(rig, () -> page.show(tab, drawn), showsChart));
        }
        // The second slowest, since one hiccup of the Wi-Fi would otherwise slow every later look.
        samples.sort(Comparator.reverseOrder());
        return samples.get(1);
    }

    private static int timeUntil(Rig rig, Runnable change, Predicate<Frame> showsChange) {
        try (FrameReader frames = rig.feed().open()) {
            long start = rig.arm().clockMs();
            change.run();
            for (Frame frame = frames.firstArrivedSince(start);
                    frame.clockMs() - start <= LONGEST_MS;
                    frame = frames.firstArrivedSince(frame.clockMs() + 1)) {
                if (showsChange.test(frame)) {
                    return Math.toIntExact(frame.clockMs() - start);
                }
            }
        }
        throw new Problem(
                "The camera does not see the pattern on the phone. Check that it is the right camera, that it is"
                        + " aimed and in focus, and that its picture is neither mirrored nor washed out by the screen."
                        + " If the page is not white, turn the browser's dark mode off, or use another browser."
                        + " If the phone says that the page is open somewhere else, close that one and reload.");
    }
}
