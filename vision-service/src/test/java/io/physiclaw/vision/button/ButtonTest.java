package io.physiclaw.vision.button;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Doubles;
import io.physiclaw.vision.fixture.Camera;
import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.Mesh;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Rectifier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

class ButtonTest extends WithMats {
    private static final double X = 38;
    private static final double Y = 330;
    private static final double REACH = 36;

    private final Camera camera = new Camera(3).zoom(1.5);

    private static Phone withButton(Phone phone, double y, double opacity) {
        phone.veil(X, y, 30, Scalar.all(25), 0.9 * opacity);
        for (int radius : List.of(23, 19, 15)) {
            phone.veil(X, y, radius, Phone.WHITE, (0.2 + (23 - radius) * 0.08) * opacity);
        }
        return phone;
    }

    private Mat seen(Phone phone, Mesh mesh) {
        try (var rectifier = new Rectifier(mesh)) {
            return rectifier.rectify(mats, new PictureFile(camera.film(phone.framed())).grey(mats));
        }
    }

    private double score(LearnedButton learned, Phone phone) {
        return new ButtonRings(
                        seen(phone, camera.mesh(X - REACH, Y - REACH, 2 * REACH, 2 * REACH)),
                        learned.steps().size())
                .find(Doubles.toArray(learned.steps()))
                .score();
    }

    @Test
    void aButtonLearnedOnABlankPageIsKnownOverTextAndNotConfusedWithAnAvatar() {
        LearnedButton learned = LearnedButton.learn(
                        seen(withButton(new Phone(mats, Phone.WHITE), Y, 1), camera.screenMesh()))
                .orElseThrow();
        assertThat((learned.box().left() + learned.box().right()) / 2 * Phone.WIDTH)
                .isCloseTo(X, within(1.5));
        assertThat((learned.box().top() + learned.box().bottom()) / 2 * Phone.HEIGHT)
                .isCloseTo(Y, within(1.5));

        List<Double> there = Stream.of(Phone.WHITE, Phone.BLACK)
                .map(page -> score(learned, withButton(Phone.withList(mats, page, 0), Y, 0.4)))
                .toList();
        List<Double> gone = Stream.of(
                        withButton(Phone.withList(mats, Phone.WHITE, 0), Y + 25, 0.4),
                        Phone.withList(mats, Phone.BLACK, 0).veil(X, Y, 19, Phone.WHITE, 1))
                .map(phone -> score(learned, phone))
                .toList();

        assertThat(there).allMatch(score -> score > 0.8);
        assertThat(gone).allMatch(score -> score < 0.75);
    }

    @Test
    void aPlainDiscOfItsSizeIsNotLearned() {
        Phone phone = new Phone(mats, Phone.WHITE).veil(X, Y, 30, Phone.BLACK, 0.5);

        assertThat(LearnedButton.learn(seen(phone, camera.screenMesh()))).isEmpty();
    }
}
