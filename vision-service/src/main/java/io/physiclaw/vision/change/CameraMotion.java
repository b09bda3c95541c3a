package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.opencv.calib3d.Calib3d;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfFloat;
import org.opencv.core.MatOfPoint;
import org.opencv.core.MatOfPoint2f;
import org.opencv.core.Point;
import org.opencv.imgproc.Imgproc;
import org.opencv.video.Video;

/**
 * Tells how the camera moved between two half-size grey frames, by tracking corners all over them. When the screen
 * scrolls, the status bar and the phone stay put; when the camera moves, nothing does.
 */
final class CameraMotion {
    private static final int MOST_CORNERS = 150;
    private static final double CORNER_QUALITY = 0.01;
    private static final double CORNER_SPACING_PX = 8;
    private static final double MOST_TRACKING_ERROR = 12;
    private static final double SMALLEST_SHAKE_PX = 0.08;
    private static final double LARGEST_SHAKE_PX = 4.5;
    private static final double AGREEMENT_PX = 0.4;
    private static final int FEWEST_AGREEING = 5;

    private record Track(Point from, Point to) {
        boolean isShort() {
            return Math.hypot(to.x - from.x, to.y - from.y) <= LARGEST_SHAKE_PX;
        }
    }

    private final int cornerCount;
    private final List<Track> tracks = new ArrayList<>();

    CameraMotion(Mat before, Mat after) {
        try (var mats = new Mats()) {
            Point[] from = corners(mats, before);
            cornerCount = from.length;
            if (cornerCount == 0) {
                return;
            }
            MatOfPoint2f ends = mats.own(new MatOfPoint2f());
            MatOfByte found = mats.own(new MatOfByte());
            MatOfFloat errors = mats.own(new MatOfFloat());
            Video.calcOpticalFlowPyrLK(before, after, mats.own(new MatOfPoint2f(from)), ends, found, errors);
            for (int i = 0; i < from.length; i++) {
                if (found.get(i, 0)[0] != 0 && errors.get(i, 0)[0] < MOST_TRACKING_ERROR) {
                    tracks.add(new Track(from[i], new Point(ends.get(i, 0))));
                }
            }
        }
    }

    /** Whether everything moved together, and further than a shake. */
    boolean isKnock() {
        try (var mats = new Mats()) {
            return shake(mats).isEmpty()
                    && commonMotion(mats, tracks, Math.max(FEWEST_AGREEING, cornerCount / 2), 4 * AGREEMENT_PX)
                            .isPresent();
        }
    }

    /** The later frame moved back into line, if it is out of line and enough corners agree on how. */
    Optional<Mat> withoutShake(Mats mats, Mat after) {
        return shake(mats)
                .filter(motion -> isNoticeable(motion, after))
                .map(motion -> mats.from(out -> Imgproc.warpAffine(
                        after,
                        out,
                        motion,
                        after.size(),
                        Imgproc.INTER_CUBIC | Imgproc.WARP_INVERSE_MAP,
                        Core.BORDER_REPLICATE)));
    }

    private static boolean isNoticeable(Mat motion, Mat frame) {
        float[] terms = Pixels.values(motion);
        double x = frame.cols() / 2.0;
        double y = frame.rows() / 2.0;
        double atMiddle =
                Math.hypot((terms[0] - 1) * x + terms[1] * y + terms[2], terms[3] * x + (terms[4] - 1) * y + terms[5]);
        return atMiddle + x * Math.hypot(terms[0] - 1, terms[1]) >= SMALLEST_SHAKE_PX;
    }

    private Optional<Mat> shake(Mats mats) {
        return commonMotion(mats, tracks.stream().filter(Track::isShort).toList(), FEWEST_AGREEING, AGREEMENT_PX);
    }

    private static Optional<Mat> commonMotion(Mats mats, List<Track> tracks, int fewest, double tolerancePx) {
        if (tracks.size() < fewest) {
            return Optional.empty();
        }
        Mat from = mats.own(new MatOfPoint2f(tracks.stream().map(Track::from).toArray(Point[]::new)));
        Mat to = mats.own(new MatOfPoint2f(tracks.stream().map(Track::to).toArray(Point[]::new)));
        Mat agreeing = mats.empty();
        Mat motion = mats.own(Calib3d.estimateAffinePartial2D(from, to, agreeing, Calib3d.RANSAC, tolerancePx));
        return !motion.empty() && Core.countNonZero(agreeing) >= fewest ? Optional.of(motion) : Optional.empty();
    }

    private static Point[] corners(Mats mats, Mat frame) {
        MatOfPoint corners = mats.own(new MatOfPoint());
        Imgproc.goodFeaturesToTrack(
                Pixels.scaled(mats, frame, 0.5), corners, MOST_CORNERS, CORNER_QUALITY, CORNER_SPACING_PX);
        return corners.toList().stream()
                .map(at -> new Point(2 * at.x, 2 * at.y))
                .toArray(Point[]::new);
    }
}
