package io.physiclaw.vision.change;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.vision.fixture.Camera;
import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Rectifier;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

/** The tick of a clock on a plain screen is no loss of focus. {@link ClockTickCheck} tries more colours. */
class ClockTickTest {
    @Test
    void greyOnGrey() {
        assertEachTickIsComparable(60, 130);
    }

    static void assertEachTickIsComparable(int page, int ink) {
        var camera = new Camera(1).glare(0, 0, 0);
        try (var mats = new Mats();
                var rectifier = new Rectifier(camera.screenMesh().halved())) {
            List<Mat> minutes = IntStream.rangeClosed(0, 10)
                    .mapToObj(minute -> new Phone(mats, Scalar.all(page))
                            .text("Clock", 40, 140, 15, Scalar.all(255 - page))
                            .text("9:4" + minute % 10, 40, 32, 11, Scalar.all(ink))
                            .framed())
                    .map(phone -> new PictureFile(camera.film(phone)).colourAtHalfSize(mats))
                    .toList();

            assertThat(IntStream.range(0, 10))
                    .allMatch(minute -> Change.between(minutes.get(minute), minutes.get(minute + 1), rectifier)
                            .comparable());
        }
    }
}
