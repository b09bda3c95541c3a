package io.physiclaw.vision.landmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.vision.change.BoldChanges;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.Box;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

class LandmarkTest extends WithMats {
    private static final ShapeSearch.Range ANYWHERE = new ShapeSearch.Range(Scenes.SIDE, 0, 0);
    private static final Box DISPLAY = new Box(64 / 208.0, 34 / 208.0, 144 / 208.0, 174 / 208.0);

    private final Scenes scenes = new Scenes(mats);
    private final Mat onWhite = scenes.withCarriage(scenes.plain(235), 0, 0, 1);
    private final Mat onBlack = scenes.withCarriage(scenes.plain(20), 0, 0, 1);
    private final Mat silhouette = Lessons.silhouette(mats, onWhite, onBlack);
    private final Shape carriage = Lessons.carriage(scenes.field(onWhite), scenes.field(onBlack), silhouette);

    @ParameterizedTest
    @CsvSource({"white, 1", "black, 1", "grey, 1", "text, 1", "photo, 1", "black, 0.3", "photo, 0.3", "white, 1.6"})
    void findsTheCarriageWithinATenthOfAMillimetre(String background, double light) {
        Mat screen = switch (background) {
            case "white" -> scenes.plain(235);
            case "black" -> scenes.plain(20);
            case "grey" -> scenes.plain(150);
            case "text" -> scenes.writtenOn(scenes.plain(235), "Wake at 07:30 on Monday");
            default -> scenes.photograph(1);
        };

        ShapeSearch.Match match =
                ShapeSearch.find(scenes.field(scenes.withCarriage(screen, -23.4, 31.7, light)), carriage, ANYWHERE);

        assertThat(Math.hypot(match.best().x() + 23.4, match.best().y() - 31.7)).isLessThan(0.4);
        assertThat(match.best().score()).isGreaterThan(0.45).isGreaterThan(1.25 * match.rivalScore());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void clutterIsNoCarriage(int seed) {
        EdgeField field = scenes.field(scenes.filmed(scenes.photograph(seed)));

        assertThat(ShapeSearch.find(field, carriage, ANYWHERE).best().score()).isLessThan(0.4);
    }

    @Test
    void aBoomAloneDoesNotSayWhereTheCarriageIs() {
        EdgeField field = scenes.field(scenes.withCarriage(scenes.plain(235), -160, 0, 1));

        assertThat(ShapeSearch.find(field, carriage, ANYWHERE).best().score()).isLessThan(0.45);
    }

    @Test
    void aCarriageThatShowsNoEdgesIsNotLearned() {
        Mat cover = scenes.filmed(scenes.plain(60));

        assertThat(Lessons.carriage(scenes.field(cover), scenes.field(cover), Lessons.silhouette(mats, cover, cover))
                        .edges())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"235, 0, 0, 0", "235, 4.3, -11.6, 1.8", "20, -17.5, 3.2, -2"})
    void findsThePhoneWhateverItShows(int screen, double x, double y, double degrees) {
        Shape phone = Lessons.phone(scenes.field(phone(235, 160)), scenes.field(phone(230, 160)), DISPLAY);
        EdgeField field = scenes.field(scenes.moved(phone(screen, 110), x, y, degrees));

        ShapeSearch.Fit fit = ShapeSearch.find(field, phone, new ShapeSearch.Range(24, 0, Math.toRadians(3)))
                .best();

        assertThat(Math.hypot(fit.x() - x, fit.y() - y)).isLessThan(0.6);
        assertThat(Math.toDegrees(fit.turnRadians())).isCloseTo(degrees, within(0.3));
    }

    @Test
    void aBlackPhoneOnABlackBedIsNotLearned() {
        assertThat(Lessons.phone(scenes.field(phone(235, 20)), scenes.field(phone(230, 20)), DISPLAY)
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
        var surroundings = new Surroundings(silhouette, new Box(0, 0, 1, 1), new Point(104, 104), 60);

        assertThat(surroundings.maskFor(mats, scenes.plain(235), onWhite).get(10, 10))
                .containsExactly(0);
        assertThat(surroundings.maskFor(mats, scenes.plain(255), onWhite).get(10, 10))
                .containsExactly(255);
    }

    private List<Box> changesAroundTheTip(Mat screenNow) {
        Mat watched = new Surroundings(silhouette, new Box(0, 0, 1, 1), new Point(104, 104), 60).mask(mats);
        return BoldChanges.between(scenes.filmed(list()), scenes.withCarriage(screenNow, 0.4, -0.3, 1), watched);
    }

    private Mat phone(int screen, int bed) {
        Mat picture = scenes.plain(bed);
        Imgproc.rectangle(picture, new Point(54, 24), new Point(153, 183), Scalar.all(20), Imgproc.FILLED);
        Imgproc.rectangle(picture, DISPLAY.in(picture.size()), Scalar.all(screen), Imgproc.FILLED);
        return scenes.filmed(picture);
    }
}
