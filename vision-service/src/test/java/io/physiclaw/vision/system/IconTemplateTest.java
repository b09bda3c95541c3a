package io.physiclaw.vision.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.vision.fixture.Camera;
import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Rectifier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

class IconTemplateTest extends WithMats {
    private static final Scalar GREEN = new Scalar(90, 200, 50);
    private static final Scalar BLUE = new Scalar(250, 140, 25);

    @ParameterizedTest
    @CsvSource({"C, true, true", "O, true, false", "W, true, false", "C, false, false"})
    void anIconIsKnownElsewhereFromOthersOfItsColourOrGlyph(String glyph, boolean green, boolean same) {
        Mat search = filmed(icon(Phone.WHITE, 30, 150, 66, "C", GREEN), 1);
        Mat dock = filmed(icon(Phone.DARK_BAR, 210, 750, 60, glyph, green ? GREEN : BLUE), 2);

        double likeness = IconTemplate.of(box(30, 150, 66), search).likenessTo(box(207, 749, 63), dock);

        assertThat(likeness > 0.88).as("%.2f", likeness).isEqualTo(same);
    }

    private Phone icon(Scalar ground, double x, double y, double side, String glyph, Scalar colour) {
        return new Phone(mats, ground)
                .rounded(x, y, side, side, 13, colour)
                .text(glyph, x + 0.28 * side, y + 0.7 * side, 0.6 * side, Phone.WHITE);
    }

    private Mat filmed(Phone phone, int seed) {
        var camera = new Camera(seed);
        try (var screen = new Rectifier(camera.screenMesh())) {
            return screen.rectify(mats, new PictureFile(camera.film(phone.framed())).colour(mats));
        }
    }

    private static Box box(double x, double y, double side) {
        return new Box(x / Phone.WIDTH, y / Phone.HEIGHT, (x + side) / Phone.WIDTH, (y + side) / Phone.HEIGHT);
    }
}
