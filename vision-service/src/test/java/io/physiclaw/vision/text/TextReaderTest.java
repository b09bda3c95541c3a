package io.physiclaw.vision.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.io.Resources;
import io.physiclaw.vision.fixture.Camera;
import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.TestModels;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Rectifier;
import io.physiclaw.vision.listing.AnnotatedView;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.quality.Quality;
import io.physiclaw.vision.reading.ScreenReader;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

class TextReaderTest extends WithMats {
    private static ScreenReader reader;

    @BeforeAll
    static void load() {
        reader = TestModels.reader();
    }

    @AfterAll
    static void unload() {
        reader.close();
    }

    @Test
    void readsEnglishThroughTheCameraWithItsSpacesAndTightBoxes() {
        var camera = new Camera(2);
        Phone phone = new Phone(mats, Phone.DARK_BAR)
                .text("Sign in to your account", 30, 200, 17, Phone.WHITE)
                .text("Total 128.50", 200, 500, 13, Phone.WHITE);

        try (var rectifier = new Rectifier(camera.screenMesh())) {
            List<Element> rows = reader.read(rectifier.rectify(mats, new PictureFile(camera.film(phone)).colour(mats)));

            assertThat(rows).extracting(Element::label).containsExactly("Sign in to your account", "Total 128.50");
            Box total = rows.get(1).box();
            assertThat(total.left() * Phone.WIDTH).isCloseTo(200, within(3.0));
            assertThat(total.top() * Phone.HEIGHT).isCloseTo(491, within(3.0));
            assertThat(total.bottom() * Phone.HEIGHT).isCloseTo(500, within(3.0));
        }
    }

    @Test
    void readsChineseAndSplitsAtTabsButNotAtCommas() throws IOException {
        Mat screen = new PictureFile(Resources.toByteArray(Resources.getResource("chinese.png"))).colour(mats);

        assertThat(reader.read(screen))
                .extracting(Element::label)
                .containsExactlyInAnyOrder("黄焖鸡米饭", "订单已提交，请等待商家接单", "推荐", "外卖", "我的");
    }

    @Test
    void keepsANarrowSpaceBesideALetterAndPutsNoneIntoANumber() throws IOException {
        Mat screen = new PictureFile(Resources.toByteArray(Resources.getResource("narrow-spaces.png"))).colour(mats);

        assertThat(reader.read(screen))
                .extracting(Element::label)
                .contains("I owe a $12 tip", "$1,111.10", "11:15 to 11:41", "US$40 paid", "ab@cd.com");
    }

    @Test
    void saysWhereEachCharacterStands() {
        Phone page = new Phone(mats, Phone.WHITE)
                .text("I accept the", 40, 400, 16, Phone.BLACK)
                .text("Terms", 146, 400, 16, Phone.BLACK);

        Element row = reader.read(page.screenshot()).get(0);

        assertThat(row.label()).isEqualTo("I accept the Terms");
        assertThat(row.characterX()).hasSize(row.label().length()).isSorted();
        assertThat(row.characterX().get(row.label().indexOf('T')) * Phone.WIDTH).isCloseTo(150, within(4.0));
    }

    @ParameterizedTest
    @CsvSource({"Monday, false", "Monday, true", "Total 125, false", "Email, false"})
    void aCursorIsNoLetterAndTakesNoLetterWithIt(String typed, boolean atStart) {
        Phone field = new Phone(mats, Phone.WHITE).text(typed, 40, 300, 20, Phone.BLACK);
        Element whole = reader.read(field.screenshot()).get(0);
        double x = atStart ? whole.box().left() * Phone.WIDTH - 3 : whole.box().right() * Phone.WIDTH + 1;

        List<Element> rows =
                reader.read(field.fill(x, 281, 2, 26, new Scalar(255, 122, 0)).screenshot());

        assertThat(whole.label()).isEqualTo(typed);
        assertThat(rows).extracting(Element::label).containsExactly(typed);
    }

    @Test
    void readsPaleWordsOnAPageThatIsMostlyBlank() {
        Phone page = new Phone(mats, Phone.WHITE)
                .text("Your orders", 30, 100, 24, Phone.BLACK)
                .text("Nothing here yet", 110, 700, 15, Scalar.all(228));

        List<Element> rows = reader.read(page.screenshot());

        assertThat(rows).extracting(Element::label).containsExactly("Your orders", "Nothing here yet");
        assertThat(rows.get(1).box().centre().y() * Phone.HEIGHT).isCloseTo(696, within(4.0));
    }

    @Test
    void listsNeighbouringButtonsApart() {
        Phone dialog = new Phone(mats, Phone.WHITE)
                .text("CANCEL", 200, 400, 16, Phone.BLACK)
                .text("OK", 278, 400, 16, Phone.BLACK);

        assertThat(reader.read(dialog.screenshot()))
                .extracting(Element::label)
                .containsExactlyInAnyOrder("CANCEL", "OK");
    }

    @ParameterizedTest
    @CsvSource({"390, 844", "1, 1", "3, 4000", "4000, 3"})
    void aBlankPictureOfAnyShapeHasNoRowsAndCanStillBeJudgedAndDrawn(int width, int height) {
        Mat blank = mats.own(new Mat(height, width, CvType.CV_8UC3, Phone.WHITE));

        assertThat(reader.read(blank)).isEmpty();
        assertThat(Quality.of(Pixels.grey(mats, blank)).flaws()).isEmpty();
        assertThat(AnnotatedView.jpeg(blank, List.of())).isNotEmpty();
    }
}
