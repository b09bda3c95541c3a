package io.physiclaw.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.common.Problem;
import io.physiclaw.simulator.camera.Hidden;
import io.physiclaw.simulator.camera.SolidLook;
import io.physiclaw.simulator.machine.Assembly;
import io.physiclaw.simulator.machine.Pose;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.TablePoint;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SceneTest {
    private static final Scene GANTRY = Scene.of(MachineKind.GANTRY);

    @Test
    void aBoomKeepsTheCameraThatItsSeedAlwaysHad() {
        assertThat(rigs(Scene.of(MachineKind.BOOM), 4))
                .extracting(rig -> rig.camera().lagMs())
                .containsExactly(123, 187, 82, 94);
    }

    @Test
    void theMachinesOfASeedShareItsBoardPhoneAndLag() {
        assertThat(rigs(GANTRY, 5))
                .usingRecursiveComparison()
                .ignoringFields("scene", "camera.optics", "camera.machine", "camera.lighting.ambient")
                .isEqualTo(rigs(Scene.of(MachineKind.BOOM), 5));
    }

    @Test
    void seedsSpreadOverLightFramingHeightAndTheBeamsSide() {
        List<RigFlaws> rigs = rigs(GANTRY, 30);

        assertThat(rigs.stream()
                        .map(rig -> List.of(rig.scene().light(), rig.scene().framing()))
                        .distinct())
                .hasSize(4);
        assertThat(rigs.stream().map(rig -> rig.camera().optics().distanceMm()))
                .allMatch(height -> height >= 170 && height <= 260)
                .anyMatch(height -> height < 185)
                .anyMatch(height -> height > 245);
        assertThat(rigs.stream().filter(rig -> !assemblyOf(rig).beamTowardsTop()))
                .hasSizeBetween(2, 12);
    }

    @Test
    void aCameraThatWouldMeetTheWireIsRefused() {
        assertThatThrownBy(() -> GANTRY.withCameraHeightMm(120))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("170 to 260");
    }

    @Test
    void theBeamCrossesTheWholeScreenOnItsSideOfTheTip() {
        assertThat(rigs(GANTRY, 20)).allSatisfy(rig -> {
            Hidden hidden = hiddenAt(rig, rig.placement().toTable(new Fraction(0.5, 0.5)));
            double beam = assemblyOf(rig).beamTowardsTop() ? 0.28 : 0.72;

            assertThat(IntStream.rangeClosed(0, 20)).allMatch(x -> hidden.contains(new Fraction(x / 20.0, beam)));
            assertThat(hidden.contains(new Fraction(0.5, 1 - beam))).isFalse();
        });
    }

    @Test
    void theBeamStaysStillWhileTheCarriageRunsAlongIt() {
        Assembly gantry = assemblyOf(rigs(GANTRY, 1).get(0));
        int beamParts = gantry.design().beam().size();

        assertThat(gantry.movingSolids(Pose.at(new TablePoint(10, 80))).subList(0, beamParts))
                .isEqualTo(gantry.movingSolids(Pose.at(new TablePoint(90, 80))).subList(0, beamParts))
                .isNotEqualTo(
                        gantry.movingSolids(Pose.at(new TablePoint(10, 81))).subList(0, beamParts));
    }

    @ParameterizedTest
    @EnumSource(names = {"GANTRY", "PLOTTER"})
    void theScreenIsClearWithTheTipBeyondItsEndOnTheBeamsSide(MachineKind machine) {
        assertThat(rigs(Scene.of(machine), 60)).allSatisfy(rig -> {
            var end = new TablePoint(55, assemblyOf(rig).turnDegrees() == 0 ? 0 : TablePoint.FAR_CORNER.y());

            assertThat(hiddenAt(rig, end).areaMm2()).isCloseTo(0, within(0.01));
        });
    }

    private static List<RigFlaws> rigs(Scene scene, int count) {
        return LongStream.rangeClosed(1, count)
                .mapToObj(seed -> RigFlaws.draw(seed, Platform.IOS, scene))
                .toList();
    }

    private static Assembly assemblyOf(RigFlaws rig) {
        return ((SolidLook) rig.camera().machine()).assembly();
    }

    private static Hidden hiddenAt(RigFlaws rig, TablePoint tip) {
        return Hidden.by(rig.camera(), Pose.at(tip), rig.placement());
    }
}
