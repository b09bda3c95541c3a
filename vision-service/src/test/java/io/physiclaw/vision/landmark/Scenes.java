package io.physiclaw.vision.landmark;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Random;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Pictures at 4 px to the millimetre of a cluttered carriage, with a shadow and a wire that sways, over any screen. */
record Scenes(Mats mats) {
    static final int SIDE = 208;
    private static final double MIDDLE = (SIDE - 1) / 2.0;

    Mat plain(int level) {
        return mats.own(new Mat(SIDE, SIDE, CvType.CV_8UC3, Scalar.all(level)));
    }

    Mat photograph(int seed) {
        var chance = new Random(seed);
        Mat picture = plain(120);
        for (int i = 0; i < 150; i++) {
            var colour = new Scalar(chance.nextInt(256), chance.nextInt(256), chance.nextInt(256));
            var at = new Point(chance.nextInt(SIDE), chance.nextInt(SIDE));
            if (i % 2 == 0) {
                Imgproc.circle(picture, at, 2 + chance.nextInt(20), colour, Imgproc.FILLED, Imgproc.LINE_AA);
            } else {
                Imgproc.rectangle(picture, at, new Point(at.x + chance.nextInt(40), at.y + 14), colour, Imgproc.FILLED);
            }
        }
        return picture;
    }

    Mat writtenOn(Mat screen, String text) {
        for (int y = 20; y < SIDE; y += 24) {
            Imgproc.putText(
                    screen,
                    text,
                    new Point(4, y),
                    Imgproc.FONT_HERSHEY_SIMPLEX,
                    0.5,
                    Scalar.all(30),
                    1,
                    Imgproc.LINE_AA);
        }
        return screen;
    }

    /** @param light of the room, as a share of that in which the carriage was learned */
    Mat withCarriage(Mat screen, double x, double y, double light) {
        Mat body = plain(0);
        Imgproc.rectangle(body, new Point(110, 80), new Point(SIDE, 128), Scalar.all(150), Imgproc.FILLED);
        Imgproc.line(body, new Point(130, 104), new Point(SIDE, 104), Scalar.all(70), 5);
        Imgproc.ellipse(
                body, new Point(100, 104), new Size(30, 22), 25, 0, 360, new Scalar(60, 50, 45), Imgproc.FILLED);
        Imgproc.circle(body, new Point(102, 103), 9, new Scalar(60, 130, 190), Imgproc.FILLED);
        Imgproc.circle(body, new Point(140, 90), 4, Scalar.all(220), Imgproc.FILLED);
        Imgproc.line(body, new Point(84, 96), new Point(92, 114), Scalar.all(170), 2);
        Imgproc.line(body, new Point(105, 85), new Point(150 + x / 8, 70), new Scalar(30, 30, 200), 3);
        Mat shadow = Pixels.blurred(mats, moved(coverOf(body), x + 10, y + 12, 0), 5);
        return filmed(under(
                mats.from(out -> Core.subtract(screen, times(screen, shadow, 0.1), out)), body, x, y, light));
    }

    /** The screen with a part over it. The part's picture is pure black where it is open. */
    Mat under(Mat screen, Mat part, double x, double y, double light) {
        Mat picture = mats.from(out -> Core.subtract(screen, times(screen, moved(coverOf(part), x, y, 0), 1), out));
        Core.addWeighted(picture, 1, moved(part, x, y, 0), light, 0, picture);
        return picture;
    }

    private Mat coverOf(Mat part) {
        return mats.from(out -> Core.compare(part, Scalar.all(0), out, Core.CMP_GT));
    }

    Mat moved(Mat picture, double x, double y, double degrees) {
        Mat motion = mats.own(Imgproc.getRotationMatrix2D(new Point(MIDDLE, MIDDLE), -degrees, 1));
        motion.put(0, 2, motion.get(0, 2)[0] + x);
        motion.put(1, 2, motion.get(1, 2)[0] + y);
        return mats.from(out ->
                Imgproc.warpAffine(picture, out, motion, picture.size(), Imgproc.INTER_LINEAR, Core.BORDER_REPLICATE));
    }

    Mat filmed(Mat picture) {
        Mat noise = plain(0);
        Core.setRNGSeed((int) Core.sumElems(picture).val[0]);
        Core.randn(mats.own(noise.reshape(1)), 128, 2);
        return mats.from(out -> Core.addWeighted(Pixels.blurred(mats, picture, 0.6), 1, noise, 1, -128, out));
    }

    Mat everywhere() {
        return Pixels.grey(mats, plain(255));
    }

    EdgeField field(Mat picture) {
        return new EdgeField(picture, everywhere());
    }

    private Mat times(Mat picture, Mat share, double factor) {
        return mats.from(out -> Core.multiply(picture, share, out, factor / 255));
    }
}
