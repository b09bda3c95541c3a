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
import org.opencv.core.Rect;
import org.opencv.core.Size;

class ListingTest extends WithMats {
    private static final Size SCREEN = new Size(400, 800);

    @Test
    void dropsTheUnsureTheTinyAndDoublesAndSortsByTopThenLeft() {
        List<Element> listing = Listing.of(
                List.of(
                        new Element("weaker double", new Box(0.1, 0.51, 0.4, 0.61), 0.8),
                        new Element("below", new Box(0.1, 0.5, 0.4, 0.6), 0.9),
                        new Element("right", new Box(0.6, 0.1, 0.9, 0.2), 0.99),
                        new Element("left", new Box(0.1, 0.1, 0.4, 0.2), 0.7),
                        new Element("unsure", new Box(0.1, 0.7, 0.4, 0.8), 0.69),
                        new Element("tiny", pixels(40, 720, 5, 5), 0.99),
                        new Element("1", pixels(80, 720, 2, 12), 0.99)),
                List.of(),
                SCREEN);

        assertThat(listing).extracting(Element::label).containsExactly("left", "right", "below", "1");
    }

    @Test
    void anAppTakesItsCaptionAndAGlyphOnlyIfItHasNoName() {
        List<Element> text = List.of(
                new Element("Clock", pixels(40, 166, 40, 12), 0.99),
                new Element("Explore", pixels(37, 728, 46, 10), 0.99),
                new Element("Library", pixels(237, 728, 46, 10), 0.99),
                new Element("A sentence that runs on below", pixels(100, 430, 200, 12), 0.99));
        List<Element> icons = List.of(
                icon("alarm", pixels(30, 100, 60, 60)),
                icon("camera", pixels(130, 100, 60, 60)),
                icon("", pixels(188, 400, 24, 24)),
                icon("search", pixels(48, 700, 24, 24)),
                icon("", pixels(248, 700, 24, 24)));

        assertThat(Listing.of(text, icons, SCREEN))
                .filteredOn(element -> element.kind() == Element.Kind.ICON)
                .extracting(Element::label)
                .containsExactly("Clock", "camera", "", "search", "Library");
    }

    @Test
    void wordsInTheNextThumbnailAreNoCaption() {
        List<Element> icons = List.of(icon("", pixels(30, 100, 60, 60)), icon("", pixels(30, 170, 60, 60)));

        assertThat(Listing.of(List.of(new Element("SALE", pixels(40, 174, 40, 12), 0.99)), icons, SCREEN))
                .extracting(Element::label)
                .containsExactly("", "", "SALE");
    }

    @Test
    void anIconNeverDisplacesTextAndANamelessOneWithinWordsIsDropped() {
        List<Element> text = List.of(
                new Element("0", pixels(100, 100, 24, 24), 0.8),
                new Element("Q Search", pixels(100, 300, 120, 24), 0.9));
        List<Element> icons = List.of(
                icon("radio off", pixels(100, 100, 24, 24)),
                icon("search", pixels(100, 300, 24, 24)),
                icon("", pixels(150, 300, 24, 24)));

        assertThat(Listing.of(text, icons, SCREEN))
                .extracting(Element::label)
                .containsExactly("0", "radio off", "Q Search", "search");
    }

    private static Element icon(String name, Box box) {
        return new Element(Element.Kind.ICON, name, box, 0.95);
    }

    private static Box pixels(int x, int y, int width, int height) {
        return Box.of(new Rect(x, y, width, height), SCREEN);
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
