package io.physiclaw.vision.listing;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.JpegEncoder;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Draws a listing on its screen: a thin box round each element, and its id on a tag beside it. */
public final class AnnotatedView {
    private static final Scalar GREEN = new Scalar(60, 220, 0);
    private static final Scalar ORANGE = new Scalar(0, 170, 255);
    private static final Scalar BLACK = Scalar.all(0);
    private static final int FONT = Imgproc.FONT_HERSHEY_SIMPLEX;
    private static final double FONT_SCALE = 0.48;
    private static final int PADDING_PX = 2;

    /** Models' interfaces refuse a longer picture in a conversation that has many. */
    private static final int LONGEST_CLOSE_UP_PX = 2000;

    private AnnotatedView() {}

    public static byte[] jpeg(Mat screen, List<Element> elements) {
        try (var mats = new Mats()) {
            Mat view = Pixels.fitted(mats, screen, JpegEncoder.LONGEST_EDGE_PX);
            draw(view, elements);
            return JpegEncoder.encode(view);
        }
    }

    /** A region of the screen, with all the pixels that it has. */
    public static byte[] closeUp(Mat screen, List<Element> elements, Box region) {
        try (var mats = new Mats()) {
            Rect whole = region.in(screen.size());
            Mat view = Pixels.scaled(
                    mats, screen, Math.min(1, (double) LONGEST_CLOSE_UP_PX / Math.max(whole.width, whole.height)));
            draw(view, elements);
            return JpegEncoder.encode(mats.own(view.submat(region.in(view.size()))), LONGEST_CLOSE_UP_PX);
        }
    }

    private static void draw(Mat view, List<Element> elements) {
        try (var mats = new Mats()) {
            List<Rect> boxes = elements.stream()
                    .map(element -> padded(element.box(), view.size()))
                    .toList();
            Mat busy = Pixels.localRange(mats, Pixels.grey(mats, view), 3);
            boxes.forEach(box -> Imgproc.rectangle(busy, box, Scalar.all(255), Imgproc.FILLED));
            for (int id = 0; id < boxes.size(); id++) {
                Scalar colour = elements.get(id).kind() == Element.Kind.ICON ? ORANGE : GREEN;
                Imgproc.rectangle(view, boxes.get(id), colour);
                drawTag(view, busy, boxes.get(id), Integer.toString(id), colour);
            }
        }
    }

    private static void drawTag(Mat view, Mat busy, Rect box, String id, Scalar colour) {
        Size text = Imgproc.getTextSize(id, FONT, FONT_SCALE, 1, new int[1]);
        int width = (int) text.width + 2 * PADDING_PX;
        int height = (int) text.height + 2 * PADDING_PX;
        Rect tag = Stream.of(
                        new Rect(box.x - width, box.y, width, height),
                        new Rect(box.x, box.y - height, width, height),
                        new Rect(box.x + box.width, box.y, width, height),
                        new Rect(box.x, box.y + box.height, width, height))
                .filter(place ->
                        place.x >= 0 && place.y >= 0 && place.br().x <= view.cols() && place.br().y <= view.rows())
                .min(Comparator.comparingInt(place -> clutter(busy, place)))
                .orElse(new Rect(box.x, box.y, width, height));
        Imgproc.rectangle(busy, tag, Scalar.all(255), Imgproc.FILLED);
        Imgproc.rectangle(view, tag, colour, Imgproc.FILLED);
        var baseline = new Point(tag.x + PADDING_PX, tag.y + height - PADDING_PX - 1);
        Imgproc.putText(view, id, baseline, FONT, FONT_SCALE, BLACK, 1, Imgproc.LINE_AA);
    }

    // In coarse steps, so that among clear places the first wins, not the one with least noise.
    private static int clutter(Mat busy, Rect place) {
        try (var mats = new Mats()) {
            return (int) Core.mean(mats.own(busy.submat(place))).val[0] / 20;
        }
    }

    private static Rect padded(Box box, Size view) {
        return box.grown(PADDING_PX / view.width, PADDING_PX / view.height).in(view);
    }
}
