package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Meshes;
import io.physiclaw.proto.vision.Change;
import io.physiclaw.proto.vision.Mesh;
import java.util.List;

/**
 * Finds the nearest spot off a corner of the screen where the carriage hides none of it. It needs no idea of how the
 * carriage looks: once a further step changes nothing on the screen, the carriage is clear of it.
 */
final class ParkingSearch {
    private static final int STEP_MM = 4;
    private static final int FARTHEST_MM = 12;

    private ParkingSearch() {}

    /**
     * Leaves the carriage on the spot.
     *
     * @param corners indices into {@link PageRect#corners}, most promising first
     */
    static ArmPoint find(Bench bench, ArmMap arm, CameraMap camera, PageRect display, List<Integer> corners) {
        Mesh screen = Meshes.over(display, camera);
        for (int corner : corners) {
            bench.moveTo(arm.toArm(display.corners().get(corner)));
            Frame nearer = bench.look();
            for (int outMm = STEP_MM; outMm <= FARTHEST_MM; outMm += STEP_MM) {
                ArmPoint spot = arm.toArm(
                        display.grownBy(outMm * arm.pixelsPerMm()).corners().get(corner));
                bench.moveTo(spot);
                Frame farther = bench.look();
                Change change = bench.vision().compare(nearer, farther, screen);
                if (change.getComparable() && change.getRegionsCount() == 0) {
                    return spot;
                }
                nearer = farther;
            }
        }
        throw new Problem(
                ("The carriage or its shadow stays over the screen even %d mm beyond each corner. Lay the phone"
                                + " square to the arm, and keep hands and moving light away.")
                        .formatted(FARTHEST_MM));
    }
}
