package io.physiclaw.vision.change;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.vision.fixture.Camera;
import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Rectifier;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;

/** What a faulty camera does is no change of the screen, and hides none. */
class DisturbanceTest extends WithMats {
    private static final Change NONE = new Change(true, List.of(), 0);

    private final Camera camera = new Camera(1).glare(0, 0, 0);
    private final Rectifier rectifier = new Rectifier(camera.screenMesh().halved());

    @ParameterizedTest
    @CsvSource({"exposure, 255", "focus, 255", "glare, 0", "cast, 255"})
    void aDisturbanceThatBeginsOrEndsIsNoVerdictButAnotherScreenIsStillChange(String disturbance, int page) {
        Mat usual = film(list(page, 0));
        switch (disturbance) {
            case "exposure" -> camera.exposure(2.6);
            case "focus" -> camera.blur(3.5);
            case "glare" -> camera.glare(0.3, 200, 400);
            default -> {}
        }
        double cast = disturbance.equals("cast") ? 0.3 : 0;
        Mat disturbed = tinted(film(list(page, 0)), cast);
        Mat other = tinted(film(list(255 - page, 25)), cast);

        assertThat(Change.between(usual, disturbed, rectifier).comparable()).isFalse();
        assertThat(Change.between(disturbed, usual, rectifier).comparable()).isFalse();
        assertThat(Change.between(usual, other, rectifier).regions()).isNotEmpty();
        assertThat(boldly(usual, disturbed)).matches(change -> !change.comparable() || change.equals(NONE));
    }

    @ParameterizedTest
    @CsvSource({"0, 0.9", "0, 0.5", "255, 0.5"})
    void aLampIsNoVerdictWhateverTheExposureDoesButHidesNoScroll(int page, double exposure) {
        Mat usual = film(Phone.withList(mats, Scalar.all(page), 0).framed(45, 14, 50, 60));
        camera.roomLight(0.06).exposure(exposure);
        Mat lit = film(list(page, 0));

        assertThat(Change.between(usual, lit, rectifier).comparable()).isFalse();
        assertThat(Change.between(lit, usual, rectifier).comparable()).isFalse();
        assertThat(Change.between(usual, film(list(page, 25)), rectifier).regions())
                .isNotEmpty();
    }

    /** The desk is all but black, so the glass shows more of the change than the desk does. */
    @ParameterizedTest
    @ValueSource(ints = {0, 255})
    void dimmingAnEveningRoomIsNoChange(int page) {
        camera.roomLight(0.004).glare(0.03, 200, 400);
        Mat evening = film(Phone.withList(mats, Scalar.all(page), 0).framed(45, 14, 20, 25));
        camera.roomLight(0.0004).glare(0.003, 200, 400);
        Mat dimmed = film(Phone.withList(mats, Scalar.all(page), 0).framed(45, 14, 7, 9));

        assertThat(Change.between(evening, dimmed, rectifier).regions()).isEmpty();
        assertThat(Change.between(dimmed, evening, rectifier).regions()).isEmpty();
    }

    @Test
    void anExposureThatRisesAndClipsAsABlackGantryEntersIsNoBoldChangeButHidesNoVeil() {
        Mat parked = film(list(225, 0));
        camera.exposure(1.6);
        Mat watched = mats.own(Mat.zeros(rectifier.rectify(mats, parked).size(), CvType.CV_8U));
        mats.own(watched.rowRange(0, watched.rows() / 2)).setTo(Scalar.all(255));
        Function<Phone, Change> underGantry = phone -> BoldChanges.between(
                new BoldChanges.Shot(parked, rectifier),
                new BoldChanges.Shot(film(phone.fill(-60, 500, 510, 160, Scalar.all(10))), rectifier),
                watched);

        assertThat(underGantry.apply(list(225, 0))).isEqualTo(NONE);
        assertThat(underGantry.apply(list(130, 0)).fraction()).isGreaterThan(0.3);
    }

    @ParameterizedTest
    @CsvSource({"150, 215", "150, 0", "0, 215", "0, 0"})
    void aScreenThatDimsOrGoesDarkNeverPassesForTheExposure(int desk, int level) {
        camera.roomLight(desk / 10_000.0);
        Mat lit = film(Phone.withList(mats, Phone.WHITE, 0).framed(45, 14, desk, desk));
        Phone dimmed = level == 0 ? new Phone(mats, Phone.BLACK) : Phone.withList(mats, Scalar.all(level), 0);

        Change change = Change.between(lit, film(dimmed.framed(45, 14, desk, desk)), rectifier);

        assertThat(change).isNotEqualTo(NONE);
        assertThat(change.comparable()).isEqualTo(desk > 0 || level == 0);
    }

    @Test
    void aScreenAtTheFramesEdgeDoesNotVouchForItsOwnDimming() {
        Mat lit = film(Phone.withList(mats, Phone.WHITE, 0).framed(45, 14, 30, 30));
        Mat dimmed = film(Phone.withList(mats, Scalar.all(210), 0).framed(45, 14, 30, 30));
        var cutOff = new Rect(0, 0, (int) (lit.cols() * 0.89), lit.rows());

        assertThat(Change.between(mats.own(lit.submat(cutOff)), mats.own(dimmed.submat(cutOff)), rectifier))
                .isNotEqualTo(NONE);
    }

    @Test
    void aFaintReflectionThatShowsOnlyOnTheInkIsADoubtAboutThatPlace() {
        Mat clear = film(list(255, 0).fill(150, 380, 90, 40, Scalar.all(30)));
        camera.glare(0.04, 195, 400);

        Change change = Change.between(clear, film(list(255, 0).fill(150, 380, 90, 40, Scalar.all(30))), rectifier);

        assertThat(change.comparable()).isFalse();
        assertThat(change.regions()).isNotEmpty().allMatch(region -> region.top() > 0.2 && region.bottom() < 0.8);
    }

    @Test
    void rollingBandsAreNotChangeAndHideNeitherALetterNorAVeil() {
        Mat before = banded(film(list(255, 0)), 0);
        Mat same = banded(film(list(255, 0)), Math.PI);
        Mat letter = banded(film(list(255, 0).text("8", 300, 400, 13, Scalar.all(60))), Math.PI);
        Mat veiled = banded(film(Phone.withList(mats, Scalar.all(190), 0).framed()), Math.PI);

        assertThat(Change.between(before, same, rectifier)).isEqualTo(NONE);
        assertThat(boldly(before, same)).isEqualTo(NONE);
        assertThat(Change.between(before, letter, rectifier).regions()).hasSize(1);
        assertThat(boldly(before, veiled).fraction()).isGreaterThan(0.5);
    }

    @ParameterizedTest
    @CsvSource({"60, 1.4", "60, 1.6", "60, 1.9", "255, 1.4", "255, 1.6", "255, 1.9"})
    void aSlightLossOfFocusIsNoChange(int page, double blur) {
        Mat sharp = film(list(page, 0));
        camera.blur(blur);

        assertThat(Change.between(sharp, film(list(page, 0)), rectifier).regions())
                .isEmpty();
    }

    @Test
    void aShakeIsNoBoldChange() {
        Mat before = film(list(255, 0));
        camera.shifted(5, -5);

        assertThat(boldly(before, film(list(255, 0)))).isEqualTo(NONE);
    }

    @Test
    void aPaleSheetIsNoReflection() {
        Phone covered = list(200, 0).fill(0, 500, Phone.WIDTH, 344, Scalar.all(245));

        assertThat(Change.between(film(list(200, 0)), film(covered), rectifier).fraction())
                .isGreaterThan(0.2);
    }

    private Change boldly(Mat before, Mat after) {
        var earlier = new BoldChanges.Shot(before, rectifier);
        Mat whole = mats.own(new Mat(earlier.picture(mats).size(), CvType.CV_8U, Scalar.all(255)));
        return BoldChanges.between(earlier, new BoldChanges.Shot(after, rectifier), whole);
    }

    private Phone list(int page, int scrolled) {
        return Phone.withList(mats, Scalar.all(page), scrolled).framed();
    }

    private Mat film(Phone phone) {
        return new PictureFile(camera.film(phone)).colourAtHalfSize(mats);
    }

    private Mat tinted(Mat frame, double cast) {
        return mats.from(out -> Core.multiply(frame, new Scalar(1 - cast, 1 - cast / 4, 1), out));
    }

    private Mat banded(Mat frame, double phase) {
        for (int y = 0; y < frame.rows(); y++) {
            Mat row = mats.own(frame.row(y));
            row.convertTo(row, -1, 0.89 + 0.11 * Math.sin(phase + y / 14.0));
        }
        return frame;
    }
}
