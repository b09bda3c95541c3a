package io.physiclaw.simulator.camera;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.MachineKind;
import io.physiclaw.simulator.RigFlaws;
import io.physiclaw.simulator.Scene;
import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.ui.Paintings;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.imgcodecs.Imgcodecs;
import org.opencv.imgproc.Imgproc;

class SensorTest {
    private static final RigFlaws RIG = RigFlaws.draw(2, Platform.ANDROID, 1500);
    private static final Projection PROJECTION = new Projection(RIG.camera().optics());
    private static final Box SCREEN =
            new Box(0, 0, RIG.phone().width(), RIG.phone().height());
    private static final Painting WHITE = new Paintings.Fill(SCREEN, 0, Color.WHITE);
    private static final TablePoint OUT_OF_THE_WAY = TablePoint.FAR_CORNER;

    private final Mats mats = new Mats();
    private final Sensor sensor = sensorSeeing(RIG, new Sight(WHITE, Pose.at(OUT_OF_THE_WAY), 1));

    @AfterEach
    void release() {
        sensor.close();
        mats.close();
    }

    @Test
    void whatThePhoneDrawsAppearsWhereTheOpticsPutIt() {
        List<Fraction> places = List.of(new Fraction(0.1, 0.05), new Fraction(0.5, 0.5), new Fraction(0.9, 0.95));
        List<Painting> paintings = new ArrayList<>(List.of(WHITE));
        for (Fraction place : places) {
            var centre = new Point(place.x() * SCREEN.width(), place.y() * SCREEN.height());
            paintings.add(new Paintings.Fill(Box.around(centre, 16, 16), 8, Color.BLACK));
        }

        Mat frame = decode(sensor.expose(new Sight(new Paintings.Stack(paintings), Pose.at(OUT_OF_THE_WAY), 1)));

        for (Fraction place : places) {
            Point2D expected = PROJECTION.toPixel(RIG.placement().toTable(place), 0);
            assertThat(centreOfDarkNear(frame, expected).distance(expected)).isLessThan(0.3);
        }
    }

    @Test
    void theCarriageIsSeenAtItsHeight() {
        TablePoint tip = RIG.placement().toTable(new Fraction(0.5, 0.9));
        var look = (BoomLook) RIG.camera().machine();
        TablePoint onTheRim = tip.plus(new TablePoint(0, 0.75 * look.headReachMm()));
        TablePoint otherRim = tip.plus(tip.minus(onTheRim));

        Mat frame = decode(sensor.expose(new Sight(WHITE, Pose.at(tip), 1)));

        for (TablePoint rim : List.of(onTheRim, otherRim)) {
            assertThat(levelAt(frame, PROJECTION.toPixel(rim, look.heightMm()))).isLessThan(120);
        }
        assertThat(Stream.of(onTheRim, otherRim).map(rim -> levelAt(frame, PROJECTION.toPixel(rim, 0))))
                .anyMatch(level -> level > 160);
    }

    @ParameterizedTest
    @EnumSource
    void redrawingOnlyWhatMovedGivesTheSameBytesAsDrawingAfresh(MachineKind machine) {
        RigFlaws rig = RigFlaws.draw(2, Platform.ANDROID, Scene.of(machine));
        Painting red = new Paintings.Fill(SCREEN, 0, Color.RED);
        var last = new Sight(
                Paintings.Stack.of(red, new Paintings.Fill(new Box(3, 40, 300, 9), 0, Color.BLUE)),
                Pose.at(new TablePoint(50, 120)),
                0.7);
        try (Sensor moved = sensorSeeing(rig, new Sight(WHITE, Pose.at(OUT_OF_THE_WAY), 1));
                Sensor fresh = sensorSeeing(rig, last)) {
            moved.expose(new Sight(WHITE, Pose.at(new TablePoint(20, 40)), 1));
            moved.expose(new Sight(red, Pose.at(new TablePoint(20, 40)), 1));
            moved.expose(new Sight(red, Pose.at(new TablePoint(0, 199)), 0.7));
            for (int i = 1; i <= 3; i++) {
                moved.expose(new Sight(
                        red, new Pose(new TablePoint(50 + i, 120 - 2 * i), i == 2, new TablePoint(i, 0)), 0.7));
            }
            // A whole round, so that both sensors go on with the same pattern of noise.
            for (int i = 0; i < 3; i++) {
                moved.expose(new Sight(red, last.pose(), 0.7));
            }

            for (int i = 0; i < 3; i++) {
                assertThat(Arrays.mismatch(moved.expose(last), fresh.expose(last)))
                        .isEqualTo(-1);
            }
        }
    }

    @Test
    void daylightChangesTheDeskFarMoreThanTheScreen() {
        Point2D screen = PROJECTION.toPixel(RIG.placement().toTable(new Fraction(0.5, 0.5)), 0);
        Point2D desk = PROJECTION.toPixel(RIG.placement().toTable(new Fraction(-0.12, 0.5)), 0);

        Mat bright = decode(sensor.expose(new Sight(WHITE, Pose.at(OUT_OF_THE_WAY), 1.3)));
        Mat dim = decode(sensor.expose(new Sight(WHITE, Pose.at(OUT_OF_THE_WAY), 0.5)));

        assertThat(levelAt(dim, desk) / levelAt(bright, desk)).isLessThan(0.6);
        assertThat(levelAt(dim, screen) / levelAt(bright, screen)).isGreaterThan(0.9);
    }

    @Test
    void aStillSceneNeverGivesTheSameBytesTwiceRunning() {
        var still = new Sight(WHITE, Pose.at(OUT_OF_THE_WAY), 1);
        byte[] before = sensor.expose(still);
        for (int i = 0; i < 6; i++) {
            byte[] after = sensor.expose(still);
            assertThat(Arrays.equals(before, after)).isFalse();
            before = after;
        }
    }

    private static Sensor sensorSeeing(RigFlaws rig, Sight sight) {
        return new Sensor(
                rig.camera(), rig.phoneOnTable(), new Dice(2, "grain"), new Spoiler(new Dice(2, "faults")), sight);
    }

    private Mat decode(byte[] jpeg) {
        return mats.own(Imgcodecs.imdecode(mats.own(new MatOfByte(jpeg)), Imgcodecs.IMREAD_GRAYSCALE));
    }

    private static double levelAt(Mat frame, Point2D pixel) {
        return frame.get((int) pixel.getY(), (int) pixel.getX())[0];
    }

    private Point2D centreOfDarkNear(Mat frame, Point2D pixel) {
        var window = new Rectangle((int) pixel.getX() - 30, (int) pixel.getY() - 30, 60, 60);
        Mat dark = mats.empty();
        Imgproc.threshold(mats.part(frame, window), dark, 120, 1, Imgproc.THRESH_BINARY_INV);
        var moments = Imgproc.moments(dark);
        return new Point2D.Double(
                window.x + 0.5 + moments.m10 / moments.m00, window.y + 0.5 + moments.m01 / moments.m00);
    }
}
