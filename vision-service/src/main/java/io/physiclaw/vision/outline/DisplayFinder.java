package io.physiclaw.vision.outline;

import io.physiclaw.common.Problem;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Rectifier;
import io.physiclaw.vision.outline.EdgeScan.Edge;
import io.physiclaw.vision.outline.EdgeScan.Side;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Size;

/** Finds the lit display around a white viewport. A wrong box means wrong touches, so it never guesses. */
public final class DisplayFinder {
    private static final double TYPICAL_HEIGHT_POINTS = 850;
    private static final double SIZE_TOLERANCE_POINTS = 3.4;

    private final LinearImage light;
    private final double point;
    private final Rect viewport;

    private DisplayFinder(LinearImage light, double point, Box viewport) {
        this.viewport = viewport.in(new Size(light.width(), light.height()));
        this.light = light;
        this.point = point;
    }

    /** What is known of the display, in fractions of the rectified picture. */
    public record Expected(Box viewport, double width, double height) {
        public Expected {
            boolean sound = DoubleStream.of(viewport.width(), viewport.height(), width, height)
                    .allMatch(length -> length >= 0.1 && length <= 1);
            if (!sound || viewport.left() < 0 || viewport.top() < 0 || viewport.right() > 1 || viewport.bottom() > 1) {
                throw new Problem("The viewport and the display must lie in the mesh and span at least a tenth of it.");
            }
        }
    }

    private record Span(Edge first, Edge last) {}

    /** Empty unless exactly one outline of the expected size holds the viewport. */
    public static Optional<Box> find(Mat greyFrame, Rectifier rectifier, Expected expected) {
        var light = new LinearImage(greyFrame, rectifier);
        double point =
                Math.max(expected.height() * light.height(), expected.width() * light.width()) / TYPICAL_HEIGHT_POINTS;
        List<Box> outlines = new DisplayFinder(light, point, expected.viewport()).outlines(expected);
        return outlines.size() == 1 ? Optional.of(outlines.get(0)) : Optional.empty();
    }

    /** The rectified frame with its shadows lifted, so that a person can tell a dark bar from the bezel. */
    public static Mat forMarking(Mats mats, Mat colourFrame, Rectifier rectifier) {
        Mat picture = rectifier.rectify(mats, colourFrame);
        picture.convertTo(picture, CvType.CV_32F, 1 / 255.0);
        Core.sqrt(picture, picture);
        picture.convertTo(picture, CvType.CV_8U, 255);
        return picture;
    }

    private List<Box> outlines(Expected expected) {
        var scan = new EdgeScan(light, viewport, point);
        List<Span> widths = spans(scan.beyond(Side.LEFT), scan.beyond(Side.RIGHT), expected.width() * light.width());
        List<Span> heights = spans(scan.beyond(Side.TOP), scan.beyond(Side.BOTTOM), expected.height() * light.height());
        return widths.stream()
                .flatMap(across -> heights.stream()
                        .filter(down -> joinsASide(down.first(), -1, across) && joinsASide(down.last(), 1, across))
                        .map(down -> new Box(
                                across.first().position() / light.width(),
                                down.first().position() / light.height(),
                                across.last().position() / light.width(),
                                down.last().position() / light.height())))
                .toList();
    }

    private List<Span> spans(List<Edge> firsts, List<Edge> lasts, double lengthPx) {
        return firsts.stream()
                .flatMap(first -> lasts.stream()
                        .filter(last -> Math.abs(last.position() - first.position() - lengthPx)
                                <= SIZE_TOLERANCE_POINTS * point)
                        .map(last -> new Span(first, last)))
                .toList();
    }

    // One corner is enough, since the carriage may hide the other.
    private boolean joinsASide(Edge end, int outwardY, Span sides) {
        return joins(end, outwardY, sides.first(), -1) || joins(end, outwardY, sides.last(), 1);
    }

    private boolean joins(Edge end, int outwardY, Edge side, int outwardX) {
        return new CornerTrace(light, point, side.position(), end.position(), outwardX, outwardY, viewport)
                .joins(Math.min(end.fall(), side.fall()));
    }
}
