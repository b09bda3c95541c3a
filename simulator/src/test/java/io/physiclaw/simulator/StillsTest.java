package io.physiclaw.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.simulator.camera.CameraFlaws;
import io.physiclaw.simulator.camera.Hidden;
import io.physiclaw.simulator.camera.Projection;
import io.physiclaw.simulator.camera.SolidLook;
import io.physiclaw.simulator.machine.Gantry;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the camera's frames show of the machines. */
class StillsTest {
    private static final Scene GANTRY = Scene.of(MachineKind.GANTRY)
            .withLight(Scene.Light.DAY)
            .withFraming(Scene.Framing.LOOSE)
            .withCameraHeightMm(200);
    private static final Fraction MIDDLE = new Fraction(0.5, 0.5);
    private static final Fraction PARKED = new Fraction(-0.1, -0.1);

    @ParameterizedTest
    @EnumSource
    void theTruthAgreesWithTheFrameOnWhatIsHidden(MachineKind machine) throws IOException {
        var magenta = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        magenta.setRGB(0, 0, Color.MAGENTA.getRGB());
        try (Stills stills = stillsOf(GANTRY.withMachine(machine))) {
            BufferedImage frame = frameOf(stills.show(magenta).moveTip(new Fraction(0.3, 0.7)));
            Hidden hidden = stills.hidden();
            List<Fraction> covered = grid().stream()
                    .filter(place -> !isMagenta(colourAt(frame, stills.pixelOf(place))))
                    .toList();
            Placement screen = stills.flaws().placement();

            assertThat(covered).hasSizeGreaterThan(50);
            assertThat(grid().stream().filter(place -> hidden.contains(place) != covered.contains(place)))
                    .hasSizeLessThan(covered.size() / 12);
            assertThat(hidden.areaMm2())
                    .isCloseTo(screen.widthMm() * screen.heightMm() * covered.size() / grid().size(), within(150.0));
        }
    }

    @Test
    void theCarriagesScrewsAreSeenAtTheirHeightEvenByANudgedCamera() throws IOException {
        try (Stills stills = stillsOf(GANTRY)) {
            RigFlaws rig = stills.flaws();
            CameraFlaws nudged = rig.camera().with(rig.camera().optics().moved(new TablePoint(4, -3), 2), 1);
            var look = (SolidLook) nudged.machine();
            var gantry = (Gantry) look.assembly().design();
            var screw = new TablePoint(
                    gantry.plate().x() / 2 - 4, -gantry.solenoid().y() / 2 - 8);
            TablePoint tip = rig.placement().toTable(new Fraction(0.8, 0.8));
            BufferedImage frame =
                    frameOf(stills.rearrange(nudged, rig.placement()).moveTip(tip));
            var projection = new Projection(nudged.optics());
            TablePoint place = tip.plus(screw.turned(look.assembly().turnDegrees()));

            assertThat(levelAt(frame, projection.toPixel(place, gantry.plateTopMm() + 1.5)))
                    .isBetween(75, 190);
            assertThat(levelAt(frame, projection.toPixel(place, gantry.plateTopMm() - 25)))
                    .isLessThan(65);
        }
    }

    @Test
    void thePlungerDropsWithTheTip() throws IOException {
        try (Stills stills = stillsOf(GANTRY)) {
            var gantry = (Gantry)
                    ((SolidLook) stills.flaws().camera().machine()).assembly().design();
            TablePoint tip = stills.flaws().placement().toTable(new Fraction(0.5, 0.95));
            var projection = new Projection(stills.flaws().camera().optics());
            Point2D slotUp = projection.toPixel(tip, gantry.solenoidTopMm() + 20);
            Point2D slotDown = projection.toPixel(tip, gantry.solenoidTopMm() + 20 - gantry.tipHeightMm());

            BufferedImage up = frameOf(stills.moveTip(tip));
            BufferedImage down = frameOf(stills.setTipDown(true));

            assertThat(levelAt(up, slotUp)).isLessThan(levelAt(up, slotDown) - 20);
            assertThat(levelAt(down, slotDown)).isLessThan(levelAt(up, slotDown) - 20);
        }
    }

    @Test
    void theWireNeverHangsQuiteAsItDid() {
        try (Stills stills = stillsOf(GANTRY)) {
            Hidden first = stills.moveTip(new Fraction(0.5, 0.9)).hidden();
            Hidden second =
                    stills.moveTip(PARKED).moveTip(new Fraction(0.5, 0.9)).hidden();

            assertThat(grid().stream().filter(place -> first.contains(place) != second.contains(place)))
                    .hasSizeBetween(5, 400);
            assertThat(stills.moveTip(new Fraction(0.5, 0.9)).hidden().areaMm2())
                    .isEqualTo(second.areaMm2());
        }
    }

    @Test
    void shadowsFallOnTheDeskButHardlyOnTheLitScreen() throws IOException {
        try (Stills stills = stillsOf(GANTRY.withMachine(MachineKind.PLOTTER))) {
            BufferedImage before = frameOf(stills.moveTip(PARKED));
            Hidden hiddenBefore = stills.hidden();
            BufferedImage after = frameOf(stills.moveTip(MIDDLE));
            Hidden hiddenAfter = stills.hidden();
            List<Point2D> screen = grid().stream()
                    .filter(place -> !hiddenBefore.contains(place) && !hiddenAfter.contains(place))
                    .map(stills::pixelOf)
                    .toList();
            var look = (SolidLook) stills.flaws().camera().machine();
            TablePoint underArm = stills.flaws()
                    .placement()
                    .toTable(MIDDLE)
                    .plus(new TablePoint(0, -30).turned(look.assembly().turnDegrees()));
            var projection = new Projection(stills.flaws().camera().optics());
            List<Point2D> desk = IntStream.range(0, 72)
                    .mapToObj(i -> projection.toPixel(underArm.plus(TablePoint.polar(60, i * Math.PI / 36)), 0))
                    .filter(pixel -> before.getRaster().getBounds().contains(pixel))
                    .filter(pixel -> levelAt(before, pixel) < 180)
                    .toList();

            assertThat(screen.stream()
                            .mapToInt(pixel -> levelAt(before, pixel) - levelAt(after, pixel))
                            .average()
                            .orElseThrow())
                    .isBetween(0.0, 4.0);
            assertThat(desk.stream()
                            .mapToDouble(pixel -> (double) levelAt(after, pixel) / levelAt(before, pixel))
                            .filter(share -> share > 0.5 && share < 0.9))
                    .hasSizeGreaterThan(5);
        }
    }

    @Test
    void eveningDimsTheMachineButNotTheScreen() throws IOException {
        try (Stills day = stillsOf(GANTRY);
                Stills evening = stillsOf(GANTRY.withLight(Scene.Light.EVENING))) {
            BufferedImage byDay = frameOf(day.moveTip(MIDDLE));
            BufferedImage byEvening = frameOf(evening.moveTip(MIDDLE));
            Point2D solenoid = day.pixelOf(new Fraction(0.56, 0.5));
            Point2D screen = day.pixelOf(new Fraction(0.5, 0.9));

            assertThat((double) levelAt(byEvening, solenoid) / levelAt(byDay, solenoid))
                    .isBetween(0.3, 0.55);
            assertThat(levelAt(byEvening, screen)).isCloseTo(levelAt(byDay, screen), within(12));
        }
    }

    private static Stills stillsOf(Scene scene) {
        return new Stills(SimulatorOptions.of(1, Platform.ANDROID).withScene(scene));
    }

    private static List<Fraction> grid() {
        List<Fraction> places = new ArrayList<>();
        for (int y = 0; y < 100; y++) {
            for (int x = 0; x < 50; x++) {
                places.add(new Fraction((x + 0.5) / 50, (y + 0.5) / 100));
            }
        }
        return places;
    }

    private static BufferedImage frameOf(Stills stills) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(stills.jpeg()));
    }

    private static boolean isMagenta(Color colour) {
        return Math.min(colour.getRed(), colour.getBlue()) - colour.getGreen() > 70;
    }

    private static int levelAt(BufferedImage frame, Point2D pixel) {
        return colourAt(frame, pixel).getGreen();
    }

    private static Color colourAt(BufferedImage frame, Point2D pixel) {
        return new Color(frame.getRGB((int) pixel.getX(), (int) pixel.getY()));
    }
}
