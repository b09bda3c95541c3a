package io.physiclaw.vision.keyboard;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.vision.fixture.Camera;
import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.TestModels;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Rectifier;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.text.TextReader;
import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

class KeyReaderTest extends WithMats {
    private static final Box KEYS = new Box(0, 0.6, 1, 1);
    private static TextReader reader;

    private final Camera camera = new Camera(3);

    @BeforeAll
    static void load() {
        reader = TestModels.reader().text();
    }

    @AfterAll
    static void unload() {
        reader.close();
    }

    @ParameterizedTest
    @CsvSource({"210, 255, 0", "40, 100, 255", "0, 240, 20", "235, 235, 30"})
    void readsEachKeyAndAtMostOneStrayMarkInAnyTheme(int board, int face, int ink) {
        try (var keys = new KeyReader(reader, filmed(keyboard("abd4h7%?en", board, face, ink)))) {
            assertThat(keys.legendsIn(KEYS).stream()
                            .sorted(Comparator.comparingDouble(
                                    legend -> legend.box().left()))
                            .map(Element::label))
                    .containsSubsequence("a", "b", "d", "4", "h", "7", "%", "?", "e", "n")
                    .hasSizeLessThanOrEqualTo(11);
        }
    }

    @Test
    void aCellGivesItsDigitWithoutTheLettersBelowAndAnEmptyCellNothing() {
        Phone keypad = new Phone(mats, Phone.DARK_BAR)
                .text("2", 185, 400, 32, Phone.WHITE)
                .text("ABC", 184, 418, 11, Phone.WHITE)
                .text("3", 290, 400, 32, Phone.WHITE);

        try (var keys = new KeyReader(reader, filmed(keypad))) {
            assertThat(keys.cells(Stream.of(0.1, 0.37, 0.64)
                            .map(left -> new Box(left, 0.42, left + 0.26, 0.52))
                            .toList()))
                    .extracting(Element::label)
                    .containsExactly("", "2", "3");
        }
    }

    @Test
    void aTemplateMatchesItsKeyButNotAnotherOrADimmedOne() {
        Mat first = filmed(keyboard("a", 210, 255, 0));
        try (var keys = new KeyReader(reader, first)) {
            var template = LegendTemplate.of(keys.legendsIn(KEYS).get(0).box(), LegendTemplate.sheet(mats, first));

            assertThat(likeness(template, keyboard("a", 210, 255, 0))).isGreaterThan(0.85);
            assertThat(likeness(template, keyboard("A", 210, 255, 0))).isLessThan(0.75);
            assertThat(likeness(template, keyboard("a", 140, 170, 0))).isLessThan(0.75);
        }
    }

    private double likeness(LegendTemplate template, Phone phone) {
        return template.likenessIn(LegendTemplate.sheet(mats, filmed(phone)));
    }

    private Phone keyboard(String labels, int board, int face, int ink) {
        var phone = new Phone(mats, Scalar.all(board));
        for (int key = 0; key < labels.length(); key++) {
            phone.rounded(3 + 39 * key, 600, 33, 42, 5, Scalar.all(face))
                    .text(labels.substring(key, key + 1), 12 + 39 * key, 628, 22, Scalar.all(ink));
        }
        return phone;
    }

    private Mat filmed(Phone phone) {
        try (var rectifier = new Rectifier(camera.screenMesh())) {
            return rectifier.rectify(mats, new PictureFile(camera.film(phone)).grey(mats));
        }
    }
}
