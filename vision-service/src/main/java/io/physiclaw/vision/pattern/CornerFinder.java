package io.physiclaw.vision.pattern;

import com.google.common.math.Quantiles;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.ArrayList;
import java.util.List;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.imgproc.Imgproc;
import org.opencv.objdetect.CharucoDetector;
import org.opencv.objdetect.DetectorParameters;

/** Finds a board's inner corners in a frame. */
public final class CornerFinder {
    // Beyond two cells from a corner the markers' codes begin, which are not symmetric about it.
    private static final double SYMMETRIC_RADIUS_CELLS = 1.7;

    private CornerFinder() {}

    public record Corner(int xSquares, int ySquares, double xPx, double yPx) {}

    public static List<Corner> find(Mat greyFrame, PatternBoard board) {
        try (var mats = new Mats()) {
            Mat smooth = Pixels.blurred(mats, greyFrame, 1);
            Mat places = mats.empty();
            Mat ids = mats.empty();
            List<Mat> markers = new ArrayList<>();
            detector(board).detectBoard(smooth, places, ids, markers, mats.empty());
            markers.forEach(mats::own);
            if (ids.empty()) {
                return List.of();
            }
            int radius = (int) Math.round(SYMMETRIC_RADIUS_CELLS * cellPx(markers));
            List<Corner> corners = new ArrayList<>();
            for (int i = 0; i < ids.rows(); i++) {
                int id = (int) ids.get(i, 0)[0];
                int x = id % (board.columns() - 1) + 1;
                int y = id / (board.columns() - 1) + 1;
                CornerSymmetry.centreNear(smooth, new Point(places.get(i, 0)), radius)
                        .ifPresent(centre -> corners.add(new Corner(x, y, centre.x, centre.y)));
            }
            return corners;
        }
    }

    private static CharucoDetector detector(PatternBoard board) {
        var parameters = new DetectorParameters();
        // The outer third of a cell is mostly its neighbours' blur.
        parameters.set_perspectiveRemovePixelPerCell(6);
        parameters.set_perspectiveRemoveIgnoredMarginPerCell(0.34);
        // By default a marker is merged with the outline of its square, only a cell away, and lost.
        parameters.set_minMarkerDistanceRate(0.03);
        var detector = new CharucoDetector(board.charuco());
        detector.setDetectorParameters(parameters);
        return detector;
    }

    private static double cellPx(List<Mat> markers) {
        List<Double> areas = markers.stream().map(Imgproc::contourArea).toList();
        return Math.sqrt(Quantiles.median().compute(areas)) / PatternBoard.CELLS_PER_MARKER;
    }
}
