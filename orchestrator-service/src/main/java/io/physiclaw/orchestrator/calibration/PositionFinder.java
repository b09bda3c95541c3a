package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.bridge.PhonePage;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.CameraMapFit.Sighting;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.Shift;
import io.physiclaw.orchestrator.rig.Rig;
import java.util.List;

/** Finds a lost position by touch alone, once the user has put the tip over the page. The maps stay as they are. */
public record PositionFinder(Rig rig, PhonePage page, Calibration calibration) {
    private static final int FEWEST_CORNERS = 12;
    private static final double WORST_MEAN_MISFIT_MM = 0.5;
    private static final double PROOF_MM = 6;
    private static final double WORST_MISS_MM = 1;

    /** Parks, and returns the epoch in which the position is known. */
    public String run(BrowserTab tab) {
        String epoch = rig.arm().requireBoard().epoch();
        var session = new CalibrationSession(rig, page, tab, epoch, calibration.cameraLagMs());
        ArmMap onPage = mapOfTodaysPage(session);

        ArmPoint start = onPage.toArm(session.tapAtStart(calibration.runUp()));
        ArmPoint proof = CalibrationSession.START.plus(PROOF_MM, PROOF_MM);
        ArmPoint landed = onPage.toArm(session.tap(proof, calibration.runUp()));
        if (landed.distanceTo(start.plus(proof)) > WORST_MISS_MM) {
            throw new Problem("The arm no longer moves as it did when it was calibrated. Try `physiclaw testdrive`.");
        }

        session.moveTo(calibration.park().minus(landed.minus(proof)));
        rig.arm().anchor(epoch, calibration.park(), calibration.travel());
        return epoch;
    }

    /** The browser's bars may have changed since the calibration, which slides the page up or down the display. */
    private ArmMap mapOfTodaysPage(CalibrationSession session) {
        CalibrationChart chart = CalibrationChart.filling(session.tab().page());
        List<Sighting> corners = session.lookAt(chart).corners();
        if (corners.size() < FEWEST_CORNERS) {
            throw new Problem("The camera does not see the pattern on the phone. Keep the page awake and uncovered.");
        }
        double downPx = corners.stream()
                .mapToDouble(corner -> seenAt(corner).y() - corner.shown().y())
                .average()
                .orElseThrow();
        var slide = new Shift(calibration.display().centre(), 0, 0, downPx);
        double misfitMm = corners.stream()
                .mapToDouble(corner -> calibration.arm().millimetresBetween(seenAt(corner), slide.of(corner.shown())))
                .average()
                .orElseThrow();
        if (misfitMm > WORST_MEAN_MISFIT_MM) {
            throw new Problem("The phone or the camera has moved since the calibration. " + CalibrationStore.REMEDY);
        }
        return calibration.arm().after(slide);
    }

    private PagePoint seenAt(Sighting corner) {
        return calibration.camera().toPage(corner.seen());
    }
}
