package io.physiclaw.vision.chat;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.layout.Colour;
import java.util.Arrays;
import org.opencv.core.Mat;
import org.opencv.core.Rect;

/** The colour of most of an area, and that of whatever is drawn on it. */
record AreaColours(Colour background, Colour foreground) {
    private static final int SAMPLES = 600;
    private static final double INK_SHARE = 0.06;
    private static final double PAPER_SHARE = 0.4;

    static AreaColours of(Mat picture, Box area) {
        int[] pixels = darkestFirst(picture, area.in(picture.size()));
        int all = pixels.length;
        int foreground = (int) Math.ceil(INK_SHARE * all);
        int background = (int) Math.ceil(PAPER_SHARE * all);
        Colour darkest = mean(pixels, 0, foreground);
        Colour lightest = mean(pixels, all - foreground, all);
        double middle = mean(pixels, all / 2, all / 2 + 1).brightness();
        return middle - darkest.brightness() > lightest.brightness() - middle
                ? new AreaColours(mean(pixels, all - background, all), darkest)
                : new AreaColours(mean(pixels, 0, background), lightest);
    }

    double contrast() {
        return background.distanceTo(foreground);
    }

    /** Each is packed as its brightness, blue, green and red. There is at least one. */
    private static int[] darkestFirst(Mat picture, Rect area) {
        if (area.empty() || area.br().x > picture.cols() || area.br().y > picture.rows() || area.x < 0 || area.y < 0) {
            return new int[1];
        }
        byte[] bytes;
        try (var mats = new Mats()) {
            bytes = Pixels.bytes(mats.own(picture.submat(area)));
        }
        var pixels = new int[Math.min(SAMPLES, bytes.length / 3)];
        for (int i = 0; i < pixels.length; i++) {
            // Steps of the golden ratio fall into no column or stripe.
            int at = 3 * (int) ((i * 0.6180339887 % 1) * area.area());
            int blue = bytes[at] & 0xff;
            int green = bytes[at + 1] & 0xff;
            int red = bytes[at + 2] & 0xff;
            pixels[i] = ((blue + 2 * green + red) / 8) << 24 | blue << 16 | green << 8 | red;
        }
        Arrays.sort(pixels);
        return pixels;
    }

    private static Colour mean(int[] pixels, int from, int to) {
        double blue = 0;
        double green = 0;
        double red = 0;
        for (int i = from; i < to; i++) {
            blue += (pixels[i] >> 16) & 0xff;
            green += (pixels[i] >> 8) & 0xff;
            red += pixels[i] & 0xff;
        }
        return new Colour(blue / (to - from), green / (to - from), red / (to - from));
    }
}
