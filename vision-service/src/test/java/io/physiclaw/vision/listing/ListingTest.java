package io.physiclaw.vision.listing;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.PictureFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

class ListingTest extends WithMats {
    @Test
    void dropsTheUnsureTheTinyAndDoublesAndSortsByTopThenLeft() {
        List<Element> listing = Listing.of(List.of(
                new Element("weaker double", new Box(0.1, 0.51, 0.4, 0.61), 0.8),
                new Element("below", new Box(0.1, 0.5, 0.4, 0.6), 0.9),
                new Element("right", new Box(0.6, 0.1, 0.9, 0.2), 0.99),
                new Element("left", new Box(0.1, 0.1, 0.4, 0.2), 0.7),
                new Element("unsure", new Box(0.1, 0.7, 0.4, 0.8), 0.69),
                new Element("tiny", new Box(0.1, 0.9, 0.109, 0.909), 0.99)));

        assertThat(listing).extracting(Element::label).containsExactly("left", "right", "below");
    }

    @Test
    void theViewMarksAnElementWithoutCoveringIt() {
        Mat screen = mats.own(new Mat(1000, 500, CvType.CV_8UC3, Phone.WHITE));
        var box = new Box(0.01, 0.005, 0.2, 0.03);

        Mat view = new PictureFile(AnnotatedView.jpeg(screen, List.of(new Element("corner", box, 1)))).grey(mats);

        assertThat(Core.minMaxLoc(mats.own(view.submat(box.in(view.size())))).minVal)
                .isGreaterThan(230);
        assertThat(Core.minMaxLoc(view).minVal).isLessThan(80);
    }

    @Test
    void theViewOfALargeNoisyScreenStaysWithinItsLimits() {
        Mat screen = mats.own(new Mat(2000, 1600, CvType.CV_8UC3));
        Core.randu(mats.own(screen.reshape(1)), 0, 256);

        byte[] jpeg = AnnotatedView.jpeg(screen, List.of());

        assertThat(jpeg).hasSizeLessThanOrEqualTo(600_000);
        assertThat(new PictureFile(jpeg).grey(mats).rows()).isEqualTo(1566);
    }
}
