package io.physiclaw.orchestrator.setup;

import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.bridge.PhonePage;
import io.physiclaw.orchestrator.calibration.CalibrationChart;
import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.CameraMapFit;
import io.physiclaw.orchestrator.geometry.FrameSize;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.proto.aids.Aim;
import io.physiclaw.proto.orchestrator.Finding;
import io.physiclaw.proto.vision.Quality;
import java.util.List;
import java.util.Optional;

/** Judges the camera's aim and focus from one frame of the chart, while the owner adjusts them. */
record AimCheck(Rig rig, PhonePage page) {
    /** Below this, small text is misread. */
    private static final int SHORTEST_SPAN_PX = 1000;

    Aim run(BrowserTab tab) {
        CalibrationChart chart = CalibrationChart.filling(tab.page());
        page.show(tab, chart.draw(rig.vision()));
        Frame frame = rig.camera().frameFrom(rig.arm().clockMs());
        Optional<CameraMap> map = CameraMapFit.of(chart.findIn(frame, rig.vision()), frame.size());
        Aim.Builder aim = Aim.newBuilder()
                .setSharpnessPercent((int) Math.round(100 * rig.vision().sharpness(frame)))
                .addFindings(
                        finding(
                                "Pattern",
                                map.isPresent(),
                                "The camera makes it out.",
                                "The camera makes out too little of it. Point it at the phone, focus it, and slide the carriage aside."));
        map.ifPresent(camera -> {
            aim.addAllFindings(judge(frame, tab, camera));
            FrameSize size = frame.size();
            tab.page().corners().stream()
                    .map(camera::toPixel)
                    .forEach(corner -> aim.addOutlineBuilder()
                            .setX(corner.x() / size.width())
                            .setY(corner.y() / size.height()));
        });
        return aim.build();
    }

    private List<Finding> judge(Frame frame, BrowserTab tab, CameraMap camera) {
        PageRect viewport = tab.page();
        long spanPx =
                Math.round(camera.resolutionAt(viewport.centre()) * tab.screen().height());
        List<Quality.Flaw> flaws =
                rig.vision().judge(frame, CameraMesh.over(viewport, camera)).getFlawsList();
        return List.of(
                finding(
                        "Framing",
                        camera.sees(viewport),
                        "The page is in view. See that the browser's bars are too.",
                        "Part of the page is outside the picture. Raise the camera or centre it."),
                finding(
                        "Size",
                        spanPx >= SHORTEST_SPAN_PX,
                        "The screen spans about %d px.".formatted(Math.round(spanPx / 10.0) * 10),
                        "The screen spans under %d px. Lower the camera, with the phone along the picture's long side."
                                .formatted(SHORTEST_SPAN_PX)),
                finding(
                        "Focus",
                        !flaws.contains(Quality.Flaw.BLURRED),
                        "Sharp enough.",
                        "Blurred. Turn the focus ring."),
                finding(
                        "Light",
                        !flaws.contains(Quality.Flaw.GLARE) && !flaws.contains(Quality.Flaw.DARK),
                        "Bright, with no glare.",
                        flaws.contains(Quality.Flaw.DARK)
                                ? "Too dark. Raise the phone's brightness."
                                : "There is glare. Shade the screen, or lower its brightness."));
    }

    private static Finding finding(String name, boolean passed, String ifPassed, String remedy) {
        return SelfTest.finding(name, passed, "%s", passed ? ifPassed : remedy);
    }
}
