package io.physiclaw.vision.pattern;

import com.google.common.primitives.Floats;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Optional;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/**
 * Locates a chessboard corner as the point about which the picture is the same when turned half way round. Blur, bloom
 * and gamma keep that symmetry, so they cause no bias. Anything that covers part of the corner breaks it.
 */
final class CornerSymmetry {
    private static final int MOST_STEPS = 12;
    private static final double SETTLED_PX = 0.005;
    private static final double MOST_ASYMMETRY = 0.06;

    private CornerSymmetry() {}

    /** @param asymmetry the mismatch between opposite pixels, as a share of the corner's contrast */
    private record Fit(double dx, double dy, double asymmetry) {}

    /** Empty where the corner is spoilt, or too near the frame's border to tell. */
    static Optional<Point> centreNear(Mat grey, Point guess, int radius) {
        var allowed = new Rect(radius + 1, radius + 1, grey.cols() - 2 * radius - 3, grey.rows() - 2 * radius - 3);
        Point centre = guess;
        for (int step = 0; step < MOST_STEPS && allowed.contains(centre); step++) {
            Fit fit = fit(patch(grey, centre, radius + 1), radius);
            centre = new Point(centre.x + fit.dx(), centre.y + fit.dy());
            if (Math.hypot(fit.dx(), fit.dy()) < SETTLED_PX) {
                boolean near = Math.hypot(centre.x - guess.x, centre.y - guess.y) < radius / 3.0;
                return near && fit.asymmetry() < MOST_ASYMMETRY ? Optional.of(centre) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static float[] patch(Mat grey, Point centre, int radius) {
        try (var mats = new Mats()) {
            var size = new Size(2 * radius + 1, 2 * radius + 1);
            return Pixels.values(mats.from(out -> Imgproc.getRectSubPix(grey, size, centre, out, CvType.CV_32F)));
        }
    }

    /** One Gauss-Newton step on the differences between opposite pixels of a disc. */
    private static Fit fit(float[] patch, int radius) {
        int side = 2 * radius + 3;
        int middle = patch.length / 2;
        double xx = 0;
        double xy = 0;
        double yy = 0;
        double xError = 0;
        double yError = 0;
        double squaredError = 0;
        int count = 0;
        for (int y = -radius; y <= radius; y++) {
            int reach = (int) Math.sqrt(radius * radius - y * y);
            for (int x = -reach; x <= reach; x++) {
                int here = middle + y * side + x;
                int opposite = 2 * middle - here;
                double error = patch[here] - patch[opposite];
                double xSlope = slope(patch, here, 1) - slope(patch, opposite, 1);
                double ySlope = slope(patch, here, side) - slope(patch, opposite, side);
                xx += xSlope * xSlope;
                xy += xSlope * ySlope;
                yy += ySlope * ySlope;
                xError += xSlope * error;
                yError += ySlope * error;
                squaredError += error * error;
                count++;
            }
        }
        double determinant = xx * yy - xy * xy;
        return new Fit(
                (xy * yError - yy * xError) / determinant,
                (xy * xError - xx * yError) / determinant,
                Math.sqrt(squaredError / count) / (Floats.max(patch) - Floats.min(patch)));
    }

    private static double slope(float[] patch, int at, int stride) {
        return (patch[at + stride] - patch[at - stride]) / 2.0;
    }
}
