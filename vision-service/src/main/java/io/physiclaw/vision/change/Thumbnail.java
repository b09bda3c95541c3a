package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Mats;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** A sample of a whole frame. Its rim shows the desk, which nothing on the screen can change. */
final class Thumbnail {
    static final int SIDE = 48;

    private static final int RIM = 4;

    private Thumbnail() {}

    static Mat of(Mats mats, Mat frame) {
        return mats.from(out -> Imgproc.resize(frame, out, new Size(SIDE, SIDE)));
    }

    static boolean isOnRim(int pixel) {
        return nearEdge(pixel % SIDE) || nearEdge(pixel / SIDE);
    }

    private static boolean nearEdge(int place) {
        return place < RIM || place >= SIDE - RIM;
    }
}
