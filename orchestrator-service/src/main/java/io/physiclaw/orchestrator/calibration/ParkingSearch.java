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
import java.util.function.IntFunction;

/**
 * Finds the nearest spot off a corner of the screen where the carriage hides none of it. It needs no idea of how the
 * carriage looks: once a further step changes nothing on the screen, the carriage is clear of it.
 */
final class ParkingSearch {
    private static final int STEP_MM = 4;

    /** A black carriage over a black bar shows no change, so it gets this much room in any case. */
    private static final int NEAREST_MM = 8;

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
            IntFunction<ArmPoint> spotAt = outMm -> arm.toArm(
                    display.grownBy(outMm * arm.pixelsPerMm()).corners().get(corner));
            bench.moveTo(spotAt.apply(NEAREST_MM - STEP_MM));
            Frame nearer = bench.look();
            for (int outMm = NEAREST_MM; outMm <= FARTHEST_MM; outMm += STEP_MM) {
                ArmPoint spot = spotAt.apply(outMm);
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
