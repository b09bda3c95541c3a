package io.physiclaw.vision.slider;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.opencv.core.Mat;
import org.opencv.core.Rect;

/**
 * A level bar of even thickness with a knob on it, whatever the knob looks like.
 *
 * @param track from end to end, with the knob
 */
public record Slider(Box track, Box knob) {
    /** About one pixel for each point of a phone's screen. */
    private static final int WIDTH_PX = 400;

    /** The slider that is nearest to the middle of the box, among those that lie at its heights. */
    public static Optional<Slider> near(Box place, Mat colourScreen) {
        try (var mats = new Mats()) {
            Mat small = Pixels.blurred(
                    mats, Pixels.scaled(mats, colourScreen, (double) WIDTH_PX / colourScreen.cols()), 0.6);
            byte[] pixels = Pixels.bytes(small);
            Rect heights = place.in(small.size());
            double middle = place.centre().y() * small.rows();
            return IntStream.rangeClosed(heights.y, heights.y + heights.height)
                    .filter(y -> y >= Scanline.REACH && y < small.rows() - Scanline.REACH)
                    .boxed()
                    .sorted(Comparator.comparingDouble(y -> Math.abs(y - middle)))
                    .flatMap(y -> new Scanline(pixels, small.cols(), y).centred().stream())
                    .flatMap(line -> line.slider(small.size()).stream())
                    .findFirst();
        }
    }
}
