package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.bridge.PageScene;
import io.physiclaw.orchestrator.bridge.PhonePage;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.CameraMapFit.Sighting;
import io.physiclaw.orchestrator.geometry.FrameSize;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.RunUp;
import io.physiclaw.orchestrator.rig.CameraClient;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.rig.TipContact;
import io.physiclaw.orchestrator.rig.TravelArea;
import io.physiclaw.orchestrator.rig.VisionClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The rig and the phone page during one calibration, with the arm's travel growing as touches confirm it. */
final class CalibrationSession {
    static final ArmPoint START = new ArmPoint(0, 0);

    /** Takes up any backlash that calibration would accept. */
    static final RunUp GENEROUS_RUN_UP = new RunUp(1.2);

    private static final double START_CLEARANCE_PX = 90;
    private static final double MARGIN_MM = GENEROUS_RUN_UP.lengthMm() + 0.1;
    private static final Duration LATEST_DRAWING = Duration.ofSeconds(3);

    record ChartView(FrameSize frameSize, List<Sighting> corners) {}

    private final Rig rig;
    private final PhonePage page;
    private final BrowserTab tab;
    private final String epoch;
    private final int cameraLagMs;
    private final List<ArmPoint> confirmed = new ArrayList<>(List.of(START));

    CalibrationSession(Rig rig, PhonePage page, BrowserTab tab, String epoch, int cameraLagMs) {
        this.rig = rig;
        this.page = page;
        this.tab = tab;
        this.epoch = epoch;
        this.cameraLagMs = cameraLagMs;
        rig.arm().anchor(epoch, START, new TravelArea(confirmed, MARGIN_MM));
    }

    BrowserTab tab() {
        return tab;
    }

    VisionClient vision() {
        return rig.vision();
    }

    CameraClient camera() {
        return rig.camera();
    }

    void show(PageScene scene) {
        page.show(tab, scene);
    }

    /** Where the user put the tip. It proves that there is room on the page for a small move in any direction. */
    PagePoint tapAtStart(RunUp runUp) {
        PagePoint felt = tap(START, runUp);
        if (!tab.page().grownBy(-START_CLEARANCE_PX).contains(felt)) {
            throw new Problem("The tip is too near the page's edge. Put it over the circle.");
        }
        return felt;
    }

    /** Where the phone felt the tap. */
    PagePoint tap(ArmPoint target, RunUp runUp) {
        PagePoint felt = page.touchFrom(tab, () -> stroke(runUp.pathTo(target), TipContact.TAP))
                .orElseThrow(
                        () -> new Problem("The tip struck, but the page felt nothing. Check that the tip is over the"
                                + " page, that it reaches the glass and is earthed, and that the 12 V supply is on."
                                + " A servo or Z lift needs `physiclaw testdrive` first."));
        confirmed.add(target);
        return felt;
    }

    void moveTo(ArmPoint target) {
        stroke(List.of(target), TipContact.NONE);
    }

    void arriveAt(ArmPoint target, RunUp runUp) {
        stroke(runUp.pathTo(target), TipContact.NONE);
    }

    /** A frame that shows the rig as it is now. */
    Frame look() {
        return lookAfter(Duration.ZERO);
    }

    /** Shows the chart and finds its corners. A busy phone may draw it well after the page says that it has. */
    ChartView lookAt(CalibrationChart chart) {
        show(chart.draw(vision()));
        long deadlineMs = rig.arm().clockMs() + LATEST_DRAWING.toMillis();
        ChartView view;
        do {
            Frame frame = look();
            view = new ChartView(frame.size(), chart.findIn(frame, vision()));
        } while (view.corners().isEmpty() && rig.arm().clockMs() < deadlineMs);
        return view;
    }

    Frame lookAfter(Duration delay) {
        return rig.camera().frameFrom(rig.arm().clockMs() + delay.toMillis() + cameraLagMs);
    }

    private void stroke(List<ArmPoint> path, TipContact contact) {
        ArmPoint target = path.get(path.size() - 1);
        rig.arm()
                .limit(
                        epoch,
                        new TravelArea(
                                Stream.concat(confirmed.stream(), Stream.of(target))
                                        .toList(),
                                MARGIN_MM));
        rig.arm().stroke(epoch, path, contact);
    }
}
