package io.physiclaw.vision.outline;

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
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.Point;
import org.opencv.core.Scalar;

class DisplayFinderTest extends WithMats {
    private static final int SIDE_MARGIN = 40;
    private static final int END_MARGIN = 220;
    private static final double MESH_WIDTH = Phone.WIDTH + 2 * SIDE_MARGIN;
    private static final double MESH_HEIGHT = Phone.HEIGHT + 2 * END_MARGIN;

    @ParameterizedTest(name = "bars {1}, radius {2}, rim {3}, desk {4}")
    @CsvSource({"1, 245, 47, 110, 150", "2, 28, 47, 200, 10", "3, 28, 0, 0, 240", "4, 60, 28, 120, 60"})
    void findsTheDisplayBehindACarriage(int seed, int bars, int radius, int rim, int desk) {
        Phone phone = browser(47, 133, Scalar.all(bars))
                .framed(radius, 13, rim, desk)
                .fill(-60, -60, 190, 300, Scalar.all(40 * seed));

        assertIsTheDisplay(find(new Camera(seed), phone, 0, 47, 133));
    }

    @Test
    void findsADisplayThatIsWiderThanTheViewport() {
        Phone phone = browser(80, 48, Phone.DARK_BAR)
                .fill(0, 0, 16, Phone.HEIGHT, Phone.DARK_BAR)
                .fill(Phone.WIDTH - 16, 0, 16, Phone.HEIGHT, Phone.DARK_BAR);

        assertIsTheDisplay(find(new Camera(5).zoom(1.2), phone.framed(), 16, 80, 48));
    }

    @Test
    void isNotMisledByANotchAndARimThatAreAsFarApartAsTheTrueEdges() {
        Phone phone = browser(47, 133, Scalar.all(245)).framed(47, 27, 220, 10);

        assertIsTheDisplay(find(new Camera(6), phone, 0, 47, 133));
    }

    @ParameterizedTest(name = "rim {0}")
    @ValueSource(ints = {40, 220})
    void givesNoAnswerForBlackBarsEvenIfTheViewportAndTheRimHaveTheRightHeight(int rim) {
        Phone phone = browser(24 + 13 + 5, 24, Phone.BLACK).framed(30, 13, rim, 0);

        assertThat(find(new Camera(7), phone, 0, 24 + 13 + 5, 24)).isEmpty();
    }

    @Test
    void doesNotTakeAPalePatchOfTheDeskForTheDisplaysEnd() {
        Phone phone = browser(100, 24, Phone.BLACK)
                .framed(30, 13, 40, 120)
                .fill(0, Phone.HEIGHT + 30, Phone.WIDTH, 70, Scalar.all(170));

        assertThat(find(new Camera(7), phone, 0, 100, 24)).isEmpty();
    }

    @Test
    void doesNotTakeTheFramesBorderForAnEdge() {
        var camera = new Camera(8);
        Point top = camera.pixelOf(Phone.WIDTH / 2.0, 0);
        camera.shifted(1920 - top.x, 0);

        assertThat(find(camera, browser(47, 133, Scalar.all(245)).framed(), 0, 47, 133))
                .isEmpty();
    }

    @Test
    void givesNoAnswerForADisplayOfAnotherSize() {
        Phone phone = browser(47, 133, Scalar.all(245)).fill(0, Phone.HEIGHT - 6, Phone.WIDTH, 6, Phone.BLACK);

        assertThat(find(new Camera(9), phone.framed(0, 13, 0, 150), 0, 47, 133)).isEmpty();
    }

    private Phone browser(int topBar, int bottomBar, Scalar bars) {
        Scalar ink = bars.val[0] > 128 ? Phone.BLACK : Phone.WHITE;
        return new Phone(mats, bars)
                .rounded(24, Phone.HEIGHT - 122, Phone.WIDTH - 48, 44, 12, Scalar.all(bars.val[0] > 128 ? 255 : 70))
                .fill(0, topBar, Phone.WIDTH, Phone.HEIGHT - topBar - bottomBar, Phone.WHITE)
                .text("9:41", 40, 30, 16, ink)
                .rounded(335, 18, 26, 13, 3, ink)
                .rounded(114, -20, 162, 52, 20, Phone.BLACK)
                .rounded(128, Phone.HEIGHT - 13, 134, 5, 2, ink);
    }

    private Optional<Box> find(Camera camera, Phone phone, int inset, int topBar, int bottomBar) {
        var viewport = new Box(
                (SIDE_MARGIN + inset) / MESH_WIDTH,
                (END_MARGIN + topBar) / MESH_HEIGHT,
                1 - (SIDE_MARGIN + inset) / MESH_WIDTH,
                1 - (END_MARGIN + bottomBar) / MESH_HEIGHT);
        try (var rectifier = new Rectifier(camera.mesh(-SIDE_MARGIN, -END_MARGIN, MESH_WIDTH, MESH_HEIGHT))) {
            return DisplayFinder.find(
                    new PictureFile(camera.film(phone)).grey(mats),
                    rectifier,
                    new DisplayFinder.Expected(viewport, Phone.WIDTH / MESH_WIDTH, Phone.HEIGHT / MESH_HEIGHT));
        }
    }

    private static void assertIsTheDisplay(Optional<Box> found) {
        assertThat(found)
                .hasValueSatisfying(box -> assertThat(new double[] {
                            box.left() * MESH_WIDTH - SIDE_MARGIN,
                            box.top() * MESH_HEIGHT - END_MARGIN,
                            box.right() * MESH_WIDTH - SIDE_MARGIN,
                            box.bottom() * MESH_HEIGHT - END_MARGIN
                        })
                        .containsExactly(new double[] {0, 0, Phone.WIDTH, Phone.HEIGHT}, within(0.4)));
    }
}
