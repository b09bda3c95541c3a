package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.CameraMapFit.Sighting;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Checks a calibration on points that it was not fitted to. Each is found by the camera and then tapped, as a tool
 * would.
 */
record CheckTaps(List<CheckResult.Miss> misses, double worstMissMm) {
    private static final double LIMIT_MM = 1;

    /** The outermost taps fall this much inside those of the survey. */
    private static final double INSET_PX = 6;

    private record Target(PagePoint aim, PagePoint truth) {}

    /** Starts from the parking spot, so that steps lost on the way there show as misses. */
    static CheckTaps run(CalibrationSession session, Calibration calibration, CalibrationChart chart) {
        List<Sighting> seen = session.lookAt(chart).corners();
        PageRect page = session.tab().page();
        PageRect outermost = page.grownBy(-ArmSurvey.EDGE_CLEARANCE_PX - INSET_PX);

        List<Target> targets = new ArrayList<>();
        targets.add(seenNear(page.centre(), seen, calibration));
        for (PagePoint corner : outermost.corners()) {
            targets.add(seenNear(corner, seen, calibration));
            targets.add(new Target(corner, corner));
        }
        List<CheckResult.Miss> misses = new ArrayList<>();
        double worstMm = 0;
        for (Target target : targets) {
            // Checked before the tap as well, so that a bad camera map cannot send the tip off the page.
            requireClose(calibration, target.aim(), target.truth());
            PagePoint felt = session.tap(calibration.arm().toArm(target.aim()), calibration.runUp());
            worstMm = Math.max(worstMm, requireClose(calibration, felt, target.truth()));
            misses.add(CheckResult.Miss.between(target.truth(), felt, calibration));
        }
        return new CheckTaps(misses, worstMm);
    }

    private static Target seenNear(PagePoint point, List<Sighting> seen, Calibration calibration) {
        Sighting nearest = seen.stream()
                .min(Comparator.comparingDouble(sighting -> sighting.shown().distanceTo(point)))
                .orElseThrow(
                        () -> new Problem("The camera lost sight of the pattern. Keep the phone awake and uncovered."));
        return new Target(calibration.camera().toPage(nearest.seen()), nearest.shown());
    }

    private static double requireClose(Calibration calibration, PagePoint point, PagePoint truth) {
        double missMm = calibration.arm().millimetresBetween(point, truth);
        if (missMm <= LIMIT_MM) {
            return missMm;
        }
        throw new Problem(String.format(
                Locale.ROOT,
                "A check tap was %.1f mm off, and %.0f mm is the limit. The phone or the camera moved, or the arm met"
                        + " its frame while parking. Fix both firmly, with 15 mm of free travel around the phone.",
                missMm,
                LIMIT_MM));
    }
}
