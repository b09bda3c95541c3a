package io.physiclaw.simulator.camera;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.RigFlaws;
import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.imgcodecs.Imgcodecs;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PictureFaultsTest {
    private static final RigFlaws RIG = RigFlaws.draw(2, Platform.ANDROID, 1500);
    private static final Box SCREEN =
            new Box(0, 0, RIG.phone().width(), RIG.phone().height());
    private static final Rectangle MIDDLE = new Rectangle(800, 340, 320, 400);
    private static final Sight GREY = showing(fill(Color.GRAY));
    private static final Sight BLACK = showing(fill(Color.BLACK));
    private static final Sight DOT =
            showing(Paintings.Stack.of(fill(Color.BLACK), new Paintings.Fill(SCREEN.centred(3, 3), 0, Color.WHITE)));

    private final Spoiler spoiler = new Spoiler(new Dice(2, "faults"));
    private final Sensor sensor = new Sensor(RIG.camera(), RIG.phoneOnTable(), new Dice(2, "grain"), spoiler, GREY);

    @AfterEach
    void clear() {
        Arrays.stream(PictureFault.values()).forEach(fault -> spoiler.set(fault, false));
    }

    @AfterAll
    void release() {
        sensor.close();
    }

    @Test
    void clearedTheyLeaveNoTrace() {
        byte[] before = sensor.expose(GREY);
        Arrays.stream(PictureFault.values()).forEach(fault -> spoiler.set(fault, true));
        sensor.expose(DOT);
        sensor.expose(GREY);
        clear();

        assertThat(Arrays.mismatch(sensor.expose(GREY), before)).isEqualTo(-1);
    }

    @Test
    void aFrameThatWasKeptShowsWhatHasChangedSince() {
        spoiler.set(PictureFault.CAMERA_OVEREXPOSED, true);
        List<Double> levels = film(BLACK, 3, PictureFaultsTest::brightest);

        assertThat(film(DOT, 3, PictureFaultsTest::brightest)).allMatch(level -> level > levels.get(0) + 80);
    }

    @Test
    void overexposureBrightensEveryFrame() {
        double usual = film(GREY, 1, PictureFaultsTest::green).get(0);
        spoiler.set(PictureFault.CAMERA_OVEREXPOSED, true);

        assertThat(film(GREY, 2, PictureFaultsTest::green)).allMatch(level -> level > 1.3 * usual);
    }

    @Test
    void exposureFlaresForASecondAfterTheScreenLightsUp() {
        double usual = film(GREY, 1, PictureFaultsTest::green).get(0);
        spoiler.set(PictureFault.EXPOSURE_FLARING, true);
        sensor.expose(BLACK);

        List<Double> levels = film(GREY, 11, PictureFaultsTest::green);

        assertThat(levels.get(0) / usual).isGreaterThan(1.5);
        assertThat(levels.get(5) / usual).isBetween(1.2, 1.7);
        assertThat(levels.get(10) / usual).isBetween(0.99, 1.01);
    }

    @Test
    void aHuntingLensLosesFineDetailAndFindsItAgain() {
        double sharp = film(DOT, 1, PictureFaultsTest::brightest).get(0);
        spoiler.set(PictureFault.FOCUS_HUNTING, true);

        List<Double> peaks = film(DOT, 18, PictureFaultsTest::brightest);

        assertThat(peaks).anyMatch(peak -> peak < 0.7 * sharp);
        assertThat(peaks.get(17)).isGreaterThan(0.9 * sharp);
    }

    @Test
    void glareLightsABlackScreen() {
        ToDoubleFunction<Mat> whole = frame -> Core.mean(frame).val[1];
        double usual = film(BLACK, 1, whole).get(0);
        spoiler.set(PictureFault.GLARE, true);

        assertThat(film(BLACK, 1, whole).get(0)).isGreaterThan(usual + 2);
    }

    @Test
    void shakingMovesThePictureByAFewPixels() {
        spoiler.set(PictureFault.CAMERA_SHAKING, true);

        assertThat(range(film(DOT, 8, frame -> peakOf(frame).maxLoc.x))).isBetween(1.0, 9.0);
    }

    @Test
    void bandsRollOverARow() {
        spoiler.set(PictureFault.BANDING, true);
        var row = new Rectangle(MIDDLE.x, 540, MIDDLE.width, 4);

        assertThat(range(film(GREY, 9, frame -> meanOf(frame, row)[1]))).isBetween(6.0, 35.0);
    }

    @Test
    void aCastTurnsRedOrange() {
        Sight red = showing(fill(Color.RED));
        double usual = film(red, 1, PictureFaultsTest::green).get(0);
        spoiler.set(PictureFault.COLOUR_CAST, true);

        assertThat(film(red, 1, PictureFaultsTest::green).get(0)).isGreaterThan(usual + 35);
    }

    private List<Double> film(Sight sight, int frames, ToDoubleFunction<Mat> measure) {
        return Stream.generate(() -> sensor.expose(sight))
                .limit(frames)
                .map(jpeg -> {
                    try (var mats = new Mats()) {
                        return measure.applyAsDouble(
                                mats.own(Imgcodecs.imdecode(mats.own(new MatOfByte(jpeg)), Imgcodecs.IMREAD_COLOR)));
                    }
                })
                .toList();
    }

    private static double range(List<Double> values) {
        DoubleSummaryStatistics all =
                values.stream().mapToDouble(value -> value).summaryStatistics();
        return all.getMax() - all.getMin();
    }

    private static double green(Mat frame) {
        return meanOf(frame, MIDDLE)[1];
    }

    private static double brightest(Mat frame) {
        return peakOf(frame).maxVal;
    }

    private static double[] meanOf(Mat frame, Rectangle region) {
        try (var mats = new Mats()) {
            return Core.mean(mats.part(frame, region)).val;
        }
    }

    private static Core.MinMaxLocResult peakOf(Mat frame) {
        try (var mats = new Mats()) {
            Mat green = mats.empty();
            Core.extractChannel(mats.part(frame, MIDDLE), green, 1);
            return Core.minMaxLoc(green);
        }
    }

    private static Painting fill(Color colour) {
        return new Paintings.Fill(SCREEN, 0, colour);
    }

    private static Sight showing(Painting screen) {
        return new Sight(screen, Pose.at(TablePoint.FAR_CORNER), 1);
    }
}
