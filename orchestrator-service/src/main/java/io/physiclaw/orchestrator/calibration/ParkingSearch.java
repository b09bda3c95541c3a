package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.CameraPixel;
import io.physiclaw.orchestrator.geometry.FrameSize;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.phone.ScreenChange;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.orchestrator.rig.Frame;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Finds the nearest spot off the screen where the carriage hides none of it. It needs no idea of how the
 * carriage looks: once a further step changes nothing on the screen, the carriage is clear of it.
 */
final class ParkingSearch {
    private static final int STEP_MM = 4;

    /** A black carriage over a black bar shows no change, so it gets this much room in any case. */
    private static final int NEAREST_MM = 8;

    private static final int FARTHEST_MM = 12;

    /** Of the screen's length, from its end. */
    private static final double BESIDE_SHARE = 0.23;

    /** The carriage's lowest parts appear about this much further out than its tip. It only orders the search. */
    private static final double MAGNIFICATION = 1.15;

    /**
     * A way off the screen, and its direction. Even beside the screen each step goes along both axes, since a beam or
     * a boom that slides along itself seems to stand still.
     */
    private record Exit(PagePoint edge, double across, double down) {
        PagePoint at(double outPx) {
            return new PagePoint(edge.x() + across * outPx, edge.y() + down * outPx);
        }
    }

    private ParkingSearch() {}

    /**
     * Leaves the carriage on the spot.
     *
     * @param corners indices into {@link PageRect#corners}, most promising first
     */
    static ArmPoint find(
            CalibrationSession session, ArmMap arm, CameraMap camera, PageRect display, List<Integer> corners) {
        CameraMesh screen = CameraMesh.over(display, camera);
        for (Exit exit : exits(arm, camera, display, corners)) {
            IntFunction<ArmPoint> spotAt = outMm -> arm.toArm(exit.at(outMm * arm.pixelsPerMm()));
            session.moveTo(spotAt.apply(NEAREST_MM - STEP_MM));
            Frame nearer = session.look();
            for (int outMm = NEAREST_MM; outMm <= FARTHEST_MM; outMm += STEP_MM) {
                ArmPoint spot = spotAt.apply(outMm);
                session.moveTo(spot);
                Frame farther = session.look();
                if (ScreenChange.of(session.vision().compare(nearer, farther, screen))
                        .isNone()) {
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

    /** Corners are the likeliest to be clear, but a spot in the camera's view is worth trying first. */
    private static List<Exit> exits(ArmMap arm, CameraMap camera, PageRect display, List<Integer> corners) {
        List<Exit> offCorners = corners.stream()
                .map(display.corners()::get)
                .map(corner -> new Exit(
                        corner,
                        Math.signum(corner.x() - display.centre().x()),
                        Math.signum(corner.y() - display.centre().y())))
                .toList();
        List<Exit> likeliest = offCorners.subList(0, 2);
        Stream<Exit> beside = likeliest.stream()
                .map(exit -> new Exit(
                        new PagePoint(exit.edge.x(), exit.edge.y() - exit.down * BESIDE_SHARE * display.height()),
                        exit.across,
                        exit.down));
        Stream<Exit> inView = Stream.concat(likeliest.stream(), beside)
                .filter(exit -> showsCarriageAt(exit.at(NEAREST_MM * arm.pixelsPerMm()), camera));
        return Stream.concat(inView, offCorners.stream()).distinct().toList();
    }

    private static boolean showsCarriageAt(PagePoint tip, CameraMap camera) {
        FrameSize frame = camera.frame();
        CameraPixel pixel = camera.toPixel(tip);
        return Math.abs(pixel.x() - frame.width() / 2.0) * MAGNIFICATION < frame.width() / 2.0
                && Math.abs(pixel.y() - frame.height() / 2.0) * MAGNIFICATION < frame.height() / 2.0;
    }
}
