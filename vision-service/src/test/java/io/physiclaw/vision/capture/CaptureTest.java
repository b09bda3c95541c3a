package io.physiclaw.vision.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.math.Stats;
import com.google.common.primitives.Floats;
import io.physiclaw.vision.fixture.Camera;
import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mesh;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Rectifier;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;

class CaptureTest extends WithMats {
    private static final List<Box> FRINGE =
            List.of(new Box(0, 0, 1, 0.075), new Box(0, 0.925, 1, 1), new Box(0, 0, 0.03, 1), new Box(0.97, 0, 1, 1));

    private Mat seen(Camera camera, Phone phone, Mesh mesh) {
        try (var rectifier = new Rectifier(mesh)) {
            return rectifier.rectify(mats, new PictureFile(camera.film(phone)).colour(mats));
        }
    }

    private Phone bill(Scalar page, int scrolled, String total) {
        return Phone.withList(mats, page, scrolled)
                .text(total, 280, 430, 17, page.equals(Phone.WHITE) ? Phone.BLACK : Phone.WHITE);
    }

    private List<Box> differences(Mat seen, Phone shot) {
        return ScreenshotMatch.differences(Pixels.grey(mats, seen), Pixels.grey(mats, shot.screenshot()), FRINGE);
    }

    @ParameterizedTest
    @CsvSource({"0, 0.1", "255, 0.1", "0, 1.5", "255, 1.5", "255, 2"})
    void aScreenshotIsLikeItsOwnScreenAndUnlikeOneThatDiffersByADigit(int level, double softness) {
        Scalar page = Scalar.all(level);
        var camera = new Camera(level);
        // The calibration has the display half a millimetre out.
        Mat seen = seen(camera, bill(page, 0, "12.50").framed(), camera.mesh(1, 3, Phone.WIDTH, Phone.HEIGHT));
        seen = Pixels.blurred(mats, seen, softness * seen.cols() / 600);

        assertThat(differences(seen, bill(page, 0, "12.50"))).isEmpty();
        assertThat(differences(seen, bill(page, 0, "12.70"))).isNotEmpty();
        assertThat(differences(seen, bill(page, 20, "12.50"))).isNotEmpty();
        assertThat(differences(seen, new Phone(mats, page))).isNotEmpty();
    }

    @Test
    void aPictureOfAnotherShapeIsUnlikeEverywhere() {
        Mat blank = Pixels.grey(mats, new Phone(mats, Phone.WHITE).screenshot());

        assertThat(ScreenshotMatch.differences(blank, mats.own(blank.t()), FRINGE))
                .containsExactly(new Box(0, 0, 1, 1));
    }

    @Test
    void mergingHalvesTheNoiseAndLeavesNoGhostOfWhatMoved() {
        var blank = new Rect(20, 20, 100, 100);
        var later = new Rect(420, 420, 60, 60);
        Mat first = noisy(new Phone(mats, Scalar.all(128)));
        try (var stack = new FrameStack(first)) {
            for (int frame = 0; frame < 5; frame++) {
                stack.add(noisy(new Phone(mats, Scalar.all(128)).fill(200, 200, 50, 50, Phone.BLACK)));
            }
            Mat merged = stack.mean(mats);

            assertThat(noise(merged, blank)).isLessThan(noise(first, blank) / 2);
            assertThat(Core.mean(mats.own(merged.submat(later))).val[0]).isCloseTo(128, within(1.0));
        }
    }

    private Mat noisy(Phone phone) {
        Mat picture = phone.screenshot();
        Mat noise = mats.own(new Mat(picture.size(), CvType.CV_8SC3));
        Core.randn(mats.own(noise.reshape(1)), 0, 5);
        return mats.from(out -> Core.add(picture, noise, out, mats.empty(), CvType.CV_8U));
    }

    private double noise(Mat picture, Rect area) {
        return Stats.of(Floats.asList(Pixels.values(mats.own(picture.submat(area)))))
                .populationStandardDeviation();
    }
}
