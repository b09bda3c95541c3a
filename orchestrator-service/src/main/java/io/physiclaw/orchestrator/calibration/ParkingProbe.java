package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.bridge.PageScene;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.phone.ScreenChange;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.orchestrator.rig.Frame;

/** Judges a place clear of the screen if the blank page looks the same as with the carriage at a place known to be clear. */
final class ParkingProbe implements ParkingLanes.Probe {
    private static final double EDGE_DEPTH_MM = 2;

    /** Of 255. A black carriage over a darker bar would change nothing. */
    private static final double DIMMEST_TELLING_LEVEL = 100;

    private final CalibrationSession session;
    private final Calibration maps;
    private Frame clear;

    /** The carriage must be parked. */
    ParkingProbe(CalibrationSession session, Calibration maps) {
        this.session = session;
        this.maps = maps;
        session.show(PageScene.BLANK);
        clear = session.look();
    }

    @Override
    public void moveTo(ArmPoint place) {
        session.moveTo(place);
    }

    @Override
    public boolean isClear(ArmPoint from, ArmPoint place) {
        if (!isEdgeLightBeside(place)) {
            return false;
        }
        if (looksClearAt(place)) {
            return true;
        }
        // The phone's clock may have ticked.
        session.moveTo(from);
        clear = session.look();
        return looksClearAt(place);
    }

    private boolean looksClearAt(ArmPoint place) {
        session.moveTo(place);
        return ScreenChange.of(session.vision().compare(clear, session.look(), maps.screenMesh()))
                .isNone();
    }

    private boolean isEdgeLightBeside(ArmPoint place) {
        double reachPx = (maps.mmOffScreen(place) + EDGE_DEPTH_MM) * maps.arm().pixelsPerMm();
        PageRect edge = maps.display().intersection(PageRect.around(maps.arm().toPage(place), reachPx, reachPx));
        return session.vision()
                        .judge(clear, CameraMesh.over(edge, maps.camera()))
                        .getHighlightLevel()
                >= DIMMEST_TELLING_LEVEL;
    }
}
