package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.bridge.PageScene;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Meshes;
import io.physiclaw.proto.vision.Change;

/** Takes a place for clear if the blank page looks just as it does with the carriage at a clear one. */
final class ParkingProbe implements ParkingLanes.Scout {
    private static final double EDGE_DEPTH_MM = 2;

    /** Of 255. A black carriage over a darker bar would change nothing. */
    private static final double DIMMEST_TELLING_LEVEL = 100;

    private final CalibrationSession bench;
    private final Calibration maps;
    private Frame clear;

    /** The carriage must be parked. */
    ParkingProbe(CalibrationSession bench, Calibration maps) {
        this.bench = bench;
        this.maps = maps;
        bench.show(PageScene.BLANK);
        clear = bench.look();
    }

    @Override
    public void moveTo(ArmPoint place) {
        bench.moveTo(place);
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
        bench.moveTo(from);
        clear = bench.look();
        return looksClearAt(place);
    }

    private boolean looksClearAt(ArmPoint place) {
        bench.moveTo(place);
        Change change = bench.vision().compare(clear, bench.look(), maps.screenMesh());
        return change.getComparable() && change.getRegionsCount() == 0;
    }

    private boolean isEdgeLightBeside(ArmPoint place) {
        double reachPx = (maps.mmOffScreen(place) + EDGE_DEPTH_MM) * maps.arm().pixelsPerMm();
        PageRect edge = maps.display().intersection(PageRect.around(maps.arm().toPage(place), reachPx, reachPx));
        return bench.vision().judge(clear, Meshes.over(edge, maps.camera())).getHighlightLevel()
                >= DIMMEST_TELLING_LEVEL;
    }
}
