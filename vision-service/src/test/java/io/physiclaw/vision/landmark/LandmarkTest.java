package io.physiclaw.vision.landmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.vision.change.BoldChanges;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Pixels;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

class LandmarkTest extends WithMats {
    private static final Box DISPLAY = new Box(64 / 208.0, 34 / 208.0, 144 / 208.0, 174 / 208.0);

    private final Scenes scenes = new Scenes(mats);
    private final Mat onWhite = scenes.withCarriage(scenes.plain(235), 0, 0, 1);
    private final Mat onBlack = scenes.withCarriage(scenes.plain(20), 0, 0, 1);
    private final Mat silhouette = TemplateLearner.silhouette(mats, onWhite, onBlack);

    @ParameterizedTest
    @CsvSource({"235, 0, 0, 0", "235, 4.3, -11.6, 1.8", "20, -17.5, 3.2, -2"})
    void findsThePhoneWhateverItShows(int screen, double x, double y, double degrees) {
        Shape phone = TemplateLearner.phone(scenes.field(phone(235, 160)), scenes.field(phone(230, 160)), DISPLAY);
        EdgeField field = scenes.field(scenes.moved(phone(screen, 110), x, y, degrees));

        ShapeSearch.Fit fit = ShapeSearch.find(
                        field, List.of(new PlacedShape(phone, 0, 0)), new ShapeSearch.Range(24, Math.toRadians(3)))
                .best();

        assertThat(Math.hypot(fit.x() - x, fit.y() - y)).isLessThan(0.6);
        assertThat(Math.toDegrees(fit.turnRadians())).isCloseTo(degrees, within(0.3));
    }

    @Test
    void aBlackPhoneOnABlackBedIsNotLearned() {
        assertThat(TemplateLearner.phone(scenes.field(phone(235, 20)), scenes.field(phone(230, 20)), DISPLAY)
                        .edges())
                .isEmpty();
    }

    @Test
    void theCarriageAndItsShadowAreNoChange() {
        assertThat(changesAroundTheTip(list())).isEmpty();
    }

    @Test
    void aPopupUnderTheCarriageShowsAroundIt() {
        Mat popup = list();
        Imgproc.rectangle(popup, new Point(30, 50), new Point(180, 160), Scalar.all(240), Imgproc.FILLED);

        assertThat(changesAroundTheTip(popup))
                .anyMatch(region -> region.bottom() < 0.4)
                .anyMatch(region -> region.top() > 0.6);
    }

    @Test
    void aChangeFarFromTheTargetDoesNotCount() {
        Mat clock = list();
        Imgproc.rectangle(clock, new Point(0, 0), new Point(Scenes.SIDE, 30), Scalar.all(0), Imgproc.FILLED);

        assertThat(changesAroundTheTip(clock)).isEmpty();
    }

    private Mat list() {
        return scenes.writtenOn(scenes.plain(235), "Milk, eggs, rice and tea");
    }

    @Test
    void anOverexposedScreenIsWatchedFurtherOut() {
        var surroundings = aroundTheTip();

        assertThat(surroundings.maskFor(mats, scenes.plain(235), onWhite).get(30, 30))
                .containsExactly(0);
        assertThat(surroundings.maskFor(mats, scenes.plain(255), onWhite).get(30, 30))
                .containsExactly(255);
    }

    private List<Box> changesAroundTheTip(Mat screenNow) {
        Mat watched = aroundTheTip().mask(mats);
        return BoldChanges.between(scenes.filmed(list()), scenes.withCarriage(screenNow, 0.4, -0.3, 1), watched);
    }

    private Surroundings aroundTheTip() {
        return new Surroundings(Pixels.morphed(mats, silhouette, Imgproc.MORPH_DILATE, 21), new Point(104, 104), 60);
    }

    private Mat phone(int screen, int bed) {
        Mat picture = scenes.plain(bed);
        Imgproc.rectangle(picture, new Point(54, 24), new Point(153, 183), Scalar.all(20), Imgproc.FILLED);
        Imgproc.rectangle(picture, DISPLAY.in(picture.size()), Scalar.all(screen), Imgproc.FILLED);
        return scenes.filmed(picture);
    }
}
