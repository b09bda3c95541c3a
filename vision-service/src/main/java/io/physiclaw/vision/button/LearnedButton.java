package io.physiclaw.vision.button;

import com.google.common.primitives.Doubles;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.List;
import java.util.Optional;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/**
 * The place and look of the AssistiveTouch button, as learned on a blank white page.
 *
 * @param steps what {@link ButtonRings} measures around its centre
 */
public record LearnedButton(Box box, List<Double> steps) {
    /** Of the screen's width: the button is about 60 pt, and iPhones are 320 to 440 pt wide. */
    private static final double SMALLEST = 0.11;

    private static final double LARGEST = 0.21;
    private static final double DARKER_BY_LEVELS = 14;
    private static final double SQUARENESS = 0.88;

    /** Short of the button's outline, which is lighter or darker inward according to what is under it. */
    private static final double RINGS_WITHIN = 0.43;

    /** Empty unless there is exactly one dark patch of its size, with rings in it. */
    public static Optional<LearnedButton> learn(Mat screen) {
        try (var mats = new Mats()) {
            int largest = (int) (LARGEST * screen.cols());
            Mat shade = Pixels.morphed(mats, Pixels.blurred(mats, screen, 1), Imgproc.MORPH_BLACKHAT, largest | 1);
            Mat dark = Pixels.above(mats, shade, DARKER_BY_LEVELS);

            List<LearnedButton> found = Pixels.blobs(dark, largest).stream()
                    .filter(blob -> isOfItsSize(blob, screen.cols()))
                    .flatMap(blob -> measure(mats.own(screen.submat(blob)), blob, screen.size()).stream())
                    .toList();
            return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
        }
    }

    private static boolean isOfItsSize(Rect blob, int screenWidth) {
        int shorter = Math.min(blob.width, blob.height);
        int longer = Math.max(blob.width, blob.height);
        return shorter >= SMALLEST * screenWidth && longer <= LARGEST * screenWidth && shorter >= SQUARENESS * longer;
    }

    /** The rings are sharpest about their true centre, which the patch gives only roughly. */
    private static Optional<LearnedButton> measure(Mat patch, Rect blob, Size screen) {
        int side = Math.min(blob.width, blob.height);
        var rings = new ButtonRings(patch, (int) (RINGS_WITHIN * side));
        ButtonRings.Match centre = rings.findAny();
        double[] steps = rings.stepsAround(centre.x(), centre.y());
        // Off its centre, the outline of a plain disc passes for a ring, but one that gets darker inward.
        if (centre.score() < ButtonRings.FAINTEST_LEVELS_PER_PX || Doubles.max(steps) < -Doubles.min(steps)) {
            return Optional.empty();
        }
        var place = new Rect(blob.x + centre.x() - side / 2, blob.y + centre.y() - side / 2, side | 1, side | 1);
        return Optional.of(new LearnedButton(Box.of(place, screen), Doubles.asList(steps)));
    }
}
