package io.physiclaw.vision.button;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.listing.Element;
import java.util.stream.IntStream;
import org.opencv.core.Mat;

/** Gives the button its name in a listing. Being translucent, it otherwise passes for a radio button or for what is under it. */
public final class AssistiveTouch {
    public static final String NAME = "AssistiveTouch";

    // Lengths are in widths of the screen. The button keeps to a side, nearer than any app's icon.
    private static final double SMALLEST = 0.09;
    private static final double FARTHEST_FROM_SIDE = 0.11;
    private static final double PATCH_RADIUS = 0.082;

    private static final int PATCH_PX = 65;
    private static final int RINGS_REACH_PX = 27;
    private static final int CORE_ENDS_PX = 12;
    private static final int RINGS_END_PX = 21;
    private static final double FAINTEST_LEVELS_PER_PX = 1;

    private AssistiveTouch() {}

    public static Element named(Element element, Mat screen) {
        Box box = element.box();
        boolean candidate = element.kind() == Element.Kind.ICON
                && box.width() >= SMALLEST
                && Math.abs(box.centre().x() - 0.5) >= 0.5 - FARTHEST_FROM_SIDE;
        return candidate && hasRings(box, screen) ? element.labelled(NAME) : element;
    }

    private static boolean hasRings(Box box, Mat screen) {
        try (var mats = new Mats()) {
            Box around = Box.at(box.centre()).grown(PATCH_RADIUS, PATCH_RADIUS * screen.cols() / screen.rows());
            Mat patch = Pixels.grey(mats, mats.own(screen.submat(around.in(screen.size()))));
            var rings = new ButtonRings(Pixels.resized(mats, patch, PATCH_PX, PATCH_PX), RINGS_REACH_PX);
            ButtonRings.Match centre = rings.findAny();
            double[] steps = rings.stepsAround(centre.x(), centre.y());
            // Blur runs its rings together into one slope, with level ground inside and outside.
            return IntStream.range(CORE_ENDS_PX, RINGS_END_PX)
                            .allMatch(radius -> steps[radius] >= FAINTEST_LEVELS_PER_PX)
                    && IntStream.of(CORE_ENDS_PX - 4, RINGS_END_PX + 2)
                            .allMatch(radius -> Math.abs(steps[radius]) < 2 * FAINTEST_LEVELS_PER_PX);
        }
    }
}
