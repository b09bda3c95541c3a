package io.physiclaw.vision.outline;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Rectifier;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

/**
 * A rectified frame in linear light, where glare merely adds and a blurred edge is half as bright at its true place.
 * Coordinates run from the picture's top-left corner. What lies outside the frame is NaN, and so is never an edge.
 */
final class LinearImage {
    private static final double GAMMA = 2.2;

    private final float[] values;
    private final int width;
    private final int height;

    LinearImage(Mat greyFrame, Rectifier rectifier) {
        try (var mats = new Mats()) {
            Mat linear = mats.from(out -> greyFrame.convertTo(out, CvType.CV_32F, 1 / 255.0));
            Core.pow(linear, GAMMA, linear);
            Mat rectified = rectifier.rectify(mats, linear, Double.NaN);
            values = Pixels.values(rectified);
            width = rectified.cols();
            height = rectified.rows();
        }
    }

    static double greyLevel(double light) {
        return 255 * Math.pow(light, 1 / GAMMA);
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    double at(double x, double y) {
        int column = (int) Math.floor(x - 0.5);
        int row = (int) Math.floor(y - 0.5);
        if (column < 0 || row < 0 || column >= width - 1 || row >= height - 1) {
            return Double.NaN;
        }
        double across = x - 0.5 - column;
        double down = y - 0.5 - row;
        int first = row * width + column;
        return (1 - down) * ((1 - across) * values[first] + across * values[first + 1])
                + down * ((1 - across) * values[first + width] + across * values[first + width + 1]);
    }
}
