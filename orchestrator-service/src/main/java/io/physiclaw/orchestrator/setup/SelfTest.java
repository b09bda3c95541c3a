package io.physiclaw.orchestrator.setup;

import com.google.errorprone.annotations.FormatMethod;
import com.google.errorprone.annotations.FormatString;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.bridge.PageContact;
import io.physiclaw.orchestrator.bridge.PageScene;
import io.physiclaw.orchestrator.bridge.PhonePage;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationChart;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.calibration.CameraLag;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.CameraMapFit.Sighting;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.session.Caller;
import io.physiclaw.orchestrator.session.PhoneAccess;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchGate;
import io.physiclaw.orchestrator.touch.TouchRefused;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.orchestrator.Finding;
import java.time.Duration;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Measures a calibrated rig against the phone page, by the path that the tools take. It aims only at corners of the
 * page's pattern that the camera has seen, so it cannot touch an app.
 */
public record SelfTest(Rig rig, PhonePage page, CalibrationStore calibrations, PhoneAccess phone) {
    private static final Caller OWNER = new Caller("selftest", TouchGate.OPEN);
    private static final Duration TIME_TO_OPEN_PAGE = Duration.ofMinutes(10);
    /** Two frames of a slow camera. */
    private static final int LAG_TOLERANCE_MS = 200;
    /** One square of the pattern. */
    private static final double FARTHEST_CORNER_PX = 48;
    /** A rig that misses by more is not trusted to stay on the page. */
    private static final double WILD_MISS_MM = 3;

    /** @throws Problem if it cannot go on */
    public void run(Consumer<Finding> findings) {
        calibrations.require();
        BrowserTab tab = page.awaitTab(TIME_TO_OPEN_PAGE)
                .orElseThrow(() -> new Problem("No phone opened the page, upright and at 100% zoom."));
        findings.accept(finding(
                "Phone",
                true,
                "A page of %.0f x %.0f in %s",
                tab.page().width(),
                tab.page().height(),
                tab.userAgent()));
        phone.use(OWNER, session -> {
            try {
                measure(tab, session, findings);
                return tab;
            } finally {
                page.rest(viewport ->
                        PageScene.saying(viewport, "The self-test is over.", "The terminal has the result."));
            }
        });
    }

    private void measure(BrowserTab tab, PhoneSession session, Consumer<Finding> findings) {
        CalibrationChart chart = CalibrationChart.filling(tab.page());
        page.show(tab, chart.draw(rig.vision()));
        Observation observation = session.look();
        if (observation.trouble().isPresent()) {
            throw new Problem(observation.trouble().get());
        }
        Calibration calibration = calibrations.require();
        findings.accept(judgeLag(CameraLag.measure(rig, page, tab, chart), calibration.cameraLagMs()));

        // A camera that has grown slower was still showing the page before the pattern.
        Observation pattern = session.look();
        List<Sighting> corners = chart.findIn(pattern.frame(), rig.vision());
        ArmMap arm = calibration.arm();
        var missesMm = new DoubleSummaryStatistics();
        for (GestureTrial planned : GestureTrial.allOn(tab.page())) {
            Sighting from = nearest(planned.from(), corners);
            Sighting to = nearest(planned.to(), corners);
            var trial = new GestureTrial(planned.name(), planned.kind(), from.shown(), to.shown());
            ScreenPoint start = onScreen(from, calibration);
            List<PageContact> felt = page.contactsFrom(tab, trial.kind().contacts, () -> {
                Gesture gesture = trial.kind().between(start, onScreen(to, calibration));
                try {
                    session.touch(Touch.on(TouchTarget.seenIn(pattern, start), centre -> gesture));
                } catch (TouchRefused stale) {
                    throw new Problem("Something has covered the page. Leave the phone alone until the end.", stale);
                }
            });
            findings.accept(trial.judge(felt, arm));
            felt.forEach(contact -> missesMm.accept(trial.missMm(contact, arm)));
            if (felt.isEmpty() || missesMm.getMax() > WILD_MISS_MM) {
                throw new Problem("The other gestures were left out, since they might not land on the page.");
            }
        }
        findings.accept(finding(
                "Aim",
                missesMm.getMax() <= GestureTrial.WORST_MISS_MM,
                "%d contacts landed %.2f mm off on average, and %.2f mm at worst.",
                missesMm.getCount(),
                missesMm.getAverage(),
                missesMm.getMax()));
    }

    private static Finding judgeLag(int measuredMs, int calibratedMs) {
        boolean passed = measuredMs <= calibratedMs + LAG_TOLERANCE_MS;
        return finding(
                "Camera lag",
                passed,
                "%d ms, and %d ms when calibrated.%s",
                measuredMs,
                calibratedMs,
                passed ? "" : " Views may be out of date. Give the machine less to do, or calibrate again.");
    }

    private static Sighting nearest(PagePoint point, List<Sighting> corners) {
        return corners.stream()
                .filter(corner -> corner.shown().distanceTo(point) <= FARTHEST_CORNER_PX)
                .min(Comparator.comparingDouble(corner -> corner.shown().distanceTo(point)))
                .orElseThrow(() ->
                        new Problem("The camera cannot see all of the pattern. Keep the page awake and uncovered."));
    }

    private static ScreenPoint onScreen(Sighting corner, Calibration calibration) {
        return calibration.display().fractionsOf(calibration.camera().toPage(corner.seen()));
    }

    @FormatMethod
    static Finding finding(String name, boolean passed, @FormatString String format, Object... figures) {
        return Finding.newBuilder()
                .setName(name)
                .setPassed(passed)
                .setDetail(String.format(Locale.ROOT, format, figures))
                .build();
    }
}
