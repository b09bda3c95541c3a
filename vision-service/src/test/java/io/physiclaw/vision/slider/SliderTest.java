package io.physiclaw.vision.slider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.vision.fixture.Camera;
import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Rectifier;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

class SliderTest extends WithMats {
    private static final Scalar BLUE = new Scalar(255, 122, 0);

    /** The track runs from 50 to 340, and a knob's shadow may pass its end. */
    @ParameterizedTest
    @CsvSource({
        "255, 200, 4, 14, true,  120",
        "255, 200, 2, 14, true,  326",
        "255, 200, 4, 10, false, 60",
        "255, 200, 4, 10, false, 250",
        "20,  90,  4, 14, true,  200",
        "20,  90,  8, 10, false, 300"
    })
    void findsTheKnobAndTheEndsThroughTheCamera(int page, int track, int thickness, int radius, boolean white, int x) {
        Phone phone = new Phone(mats, Scalar.all(page))
                .text("Volume", 50, 372, 16, Scalar.all(255 - page))
                .fill(50, 400 - thickness / 2.0, 290, thickness, Scalar.all(track))
                .fill(50, 400 - thickness / 2.0, x - 50, thickness, BLUE)
                .veil(x, 401, white ? radius + 2 : 0, Phone.BLACK, 0.2)
                .veil(x, 400, radius, white ? Phone.WHITE : BLUE, 1);

        Slider slider = at(400, filmed(phone)).orElseThrow();

        assertThat(slider.knob().centre().x() * Phone.WIDTH).isCloseTo(x, within(2.5));
        assertThat(slider.track().left() * Phone.WIDTH).isCloseTo(50, within(5.0));
        assertThat(slider.track().right() * Phone.WIDTH).isCloseTo(340, within(5.0));
    }

    @Test
    void aRuleAProgressBarAndWordsAreNoSliders() {
        Mat screen = filmed(new Phone(mats, Phone.WHITE)
                .fill(20, 200, 350, 1, Scalar.all(180))
                .fill(50, 400, 290, 4, Scalar.all(200))
                .fill(50, 400, 120, 4, BLUE)
                .text("Summer over a narrow avenue", 30, 605, 16, Phone.BLACK));

        assertThat(at(200, screen)).isEmpty();
        assertThat(at(402, screen)).isEmpty();
        assertThat(at(600, screen)).isEmpty();
    }

    private static Optional<Slider> at(double y, Mat screen) {
        return Slider.near(new Box(0, (y - 10) / Phone.HEIGHT, 1, (y + 10) / Phone.HEIGHT), screen);
    }

    private Mat filmed(Phone phone) {
        var camera = new Camera(2);
        try (var rectifier = new Rectifier(camera.screenMesh())) {
            return rectifier.rectify(mats, new PictureFile(camera.film(phone)).colour(mats));
        }
    }
}
