package io.physiclaw.vision.system;

import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.stream.DoubleStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** A small picture of an app's icon, by which it is known in another place and at another size. */
public record IconTemplate(ByteString bgr) {
    private static final int SIDE_PX = 22;

    /** Of the icon's side. The rest may show the wallpaper or a badge. */
    private static final double MIDDLE = 0.66;

    /** Of 255. Icons whose mean colours differ by this much have nothing in common. */
    private static final double FARTHEST_COLOUR = 400;

    private static final double BLUR_PX = 0.7;

    public IconTemplate {
        if (bgr.size() != SIDE_PX * SIDE_PX * 3) {
            throw new Problem("An icon's print has the wrong size. Send prints as they were given.");
        }
    }

    public static IconTemplate of(Box icon, Mat screen) {
        try (var mats = new Mats()) {
            double margin = (1 - MIDDLE) / 2;
            Box middle = icon.grown(-margin * icon.width(), -margin * icon.height());
            return new IconTemplate(ByteString.copyFrom(Pixels.bytes(sample(mats, screen, middle, SIDE_PX))));
        }
    }

    /** Near 1 if the icon is in that box. A detector's boxes vary, so it is sought at several sizes. */
    public double likenessTo(Box icon, Mat screen) {
        try (var mats = new Mats()) {
            Mat template = mats.own(new Mat(SIDE_PX, SIDE_PX, CvType.CV_8UC3));
            template.put(0, 0, bgr.toByteArray());
            return DoubleStream.of(0.88, 0.94, 1, 1.06, 1.12)
                    .mapToObj(scale -> sample(mats, screen, icon, (int) Math.round(scale * SIDE_PX / MIDDLE)))
                    .mapToDouble(place -> likeness(mats, template, place))
                    .max()
                    .orElseThrow();
        }
    }

    /** Correlation ignores the ground's colour, which is all that tells some icons apart. */
    private static double likeness(Mats mats, Mat template, Mat place) {
        var best =
                Core.minMaxLoc(mats.from(out -> Imgproc.matchTemplate(place, template, out, Imgproc.TM_CCOEFF_NORMED)));
        Scalar was = Core.mean(template);
        Scalar is = Core.mean(mats.own(place.submat(new Rect(best.maxLoc, template.size()))));
        double squares = 0;
        for (int channel = 0; channel < 3; channel++) {
            squares += Math.pow(was.val[channel] - is.val[channel], 2);
        }
        return best.maxVal * Math.max(0, 1 - Math.sqrt(squares) / FARTHEST_COLOUR);
    }

    private static Mat sample(Mats mats, Mat screen, Box box, int sidePx) {
        Rect area = box.in(screen.size());
        if (area.empty()) {
            throw new Problem("An icon's box is empty.");
        }
        return Pixels.blurred(mats, Pixels.resized(mats, mats.own(screen.submat(area)), sidePx, sidePx), BLUR_PX);
    }
}
