package io.physiclaw.simulator.mechanics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.simulator.mechanics.Drive.Motors;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import io.physiclaw.simulator.world.TouchPhase;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlotterTest {
    private static final Placement PHONE = new Placement(new TablePoint(55, 100), 0, 70, 150);
    private static final Motors NO_PLAY = new Motors(0, 0);
    private static final Drive TRUE_DRIVE = new Drive(false, NO_PLAY, false, false, false, 0, 1, 1);

    private final List<Fraction> sensed = new ArrayList<>();
    private final Glass glass = new Glass(PHONE, new Dice(1, "sensing"), (phase, place, at) -> {
        if (phase == TouchPhase.DOWN) {
            sensed.add(place);
        }
    });
    private Plotter plotter = plotterWith(TRUE_DRIVE);

    @Test
    void aStrikeLandsLateAndLiftsLater() {
        coil(1000, 0);
        coil(0, 80);
        settle();

        var centre = new Fraction(0.5, 0.5);
        assertThat(glass.touches()).containsExactly(new Touch(centre, centre, Micros.toEpochMillis(20_000), 90));
        assertThat(glass.mishaps()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"750, 500", "1000, 15"})
    void aWeakOrBriefStrikeNeverLands(int duty, int ms) {
        coil(duty, 0);
        coil(0, ms);
        settle();

        assertThat(glass.touches()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"750, 1290", "500, 90"})
    void holdingNeedsMoreThanHalfPower(int holdingDuty, long contactMs) {
        coil(1000, 0);
        coil(holdingDuty, 80);
        coil(0, 1280);
        settle();

        assertThat(glass.touches()).extracting(Touch::ms).containsExactly(contactMs);
        assertThat(plotter.coil(9 * Micros.SECOND)).isEqualTo(new CoilMeter.Reading(0, 1280));
    }

    @Test
    void aWeakHoldMakesATapOfAPress() {
        plotter.set(TipFault.HOLD_WEAK, true);
        coil(1000, 0);
        coil(750, 80);
        coil(0, 1280);
        settle();

        assertThat(glass.touches()).extracting(Touch::ms).containsExactly(90L);
    }

    @Test
    void aCoilThatWasLeftOnStrikesNoMore() {
        coil(1000, 0);
        coil(0, 31_000);
        coil(1000, 32_000);
        coil(0, 32_080);
        plotter.advanceTo(33 * Micros.SECOND);

        assertThat(glass.touches()).hasSize(1);
        assertThat(plotter.traces().pulses()).extracting(Traces.Stretch::ms).containsExactly(31_000L, 80L);
    }

    @Test
    void aCrackedWireLosesSomeStrikes() {
        plotter.set(TipFault.COIL_WIRE_CRACKED, true);
        for (int strike = 0; strike < 20; strike++) {
            coil(1000, strike * 400L);
            coil(0, strike * 400L + 80);
        }
        settle();

        assertThat(glass.touches()).hasSizeBetween(4, 16);
    }

    @Test
    void aSkippingTipBreaksASwipeUp() {
        plotter.set(TipFault.TIP_SKIPPING, true);
        coil(1000, 0);
        for (int step = 1; step <= 200; step++) {
            step(0, step * 0.2, 80 + step * 5L);
        }
        coil(0, 1080);
        settle();

        assertThat(glass.touches()).hasSizeGreaterThan(1);
        assertThat(glass.mishaps()).isEmpty();
    }

    @Test
    void aStallSwallowsTheStartOfTheNextMove() {
        TablePoint start = plotter.state().position();

        plotter.stallFor(3);
        plotter.stepTo(2, 0, 0);
        plotter.stepTo(10, 0, 1000);

        assertThat(plotter.state().position().distanceTo(start)).isBetween(6.999, 7.001);
    }

    @Test
    void aCoilLeftOnKeepsCounting() {
        coil(1000, 0);

        assertThat(plotter.coil(30 * Micros.SECOND)).isEqualTo(new CoilMeter.Reading(1000, 30_000));
    }

    @ParameterizedTest
    @CsvSource({"10, 1, 1", "150, 2, 1", "200, 1, 0"})
    void aMoveSoonAfterReleaseDrags(int waitMs, int touches, int drags) {
        coil(1000, 0);
        coil(0, 80);
        step(1, 0, 80 + waitMs);
        step(7, 0, 85 + waitMs);
        settle();

        assertThat(glass.touches()).hasSize(touches);
        assertThat(glass.touches().get(touches - 1).end().x()).isCloseTo(0.5 + 0.1 * drags, within(1e-9));
        assertThat(glass.mishaps()).hasSize(drags).allMatch(mishap -> mishap.kind() == Mishap.Kind.DRAGGED);
    }

    @Test
    void aMoveThatIsReportedLateStillDrags() {
        coil(1000, 0);
        coil(0, 80);
        settle();

        step(1, 0, 230);

        assertThat(glass.mishaps()).extracting(Mishap::kind).containsExactly(Mishap.Kind.DRAGGED);
    }

    @Test
    void aStrikeBesideTheScreenIsRecordedButNotSensed() {
        step(36, 0, 0);
        coil(1000, 10);
        coil(0, 90);
        settle();

        assertThat(sensed).isEmpty();
        assertThat(glass.mishaps()).extracting(Mishap::kind).containsExactly(Mishap.Kind.MISSED_SCREEN);
    }

    @Test
    void thePhoneSensesWithALittleNoise() {
        for (int i = 0; i < 400; i++) {
            coil(1000, 500L * i);
            coil(0, 500L * i + 80);
        }

        double variance = sensed.stream()
                        .mapToDouble(place -> Math.pow(70 * (place.x() - 0.5), 2))
                        .sum()
                / 400;
        assertThat(Math.sqrt(variance)).isBetween(0.07, 0.09);
    }

    @Test
    void theFrameSwallowsStepsAndEachHitCountsOnce() {
        step(60, 0, 0);
        step(70, 0, 5);
        assertThat(plotter.crashes()).isEqualTo(1);

        step(0, 0, 10);
        assertAt(40, 100);

        step(80, 0, 15);
        assertThat(plotter.crashes()).isEqualTo(2);
    }

    @Test
    void reversingCrossesThePlayBeforeAnythingMoves() {
        plotter = plotterWith(new Drive(false, new Motors(0.4, 0.1), false, false, false, 0, 1, 1));

        step(10, 10, 0);
        assertAt(64.8, 109.95);
        step(9.7, 9.7, 5);
        assertAt(64.8, 109.75);
    }

    @Test
    void unevenPlayInCoreXyPushesAMoveSideways() {
        plotter = plotterWith(new Drive(true, new Motors(0.4, 0), false, false, false, 0, 1, 1));

        step(10, 0, 0);

        assertAt(64.9, 99.9);
    }

    @Test
    void axesCanBeSwappedMirroredSkewedAndStretched() {
        plotter = plotterWith(new Drive(false, NO_PLAY, true, true, false, 1, 1.01, 1));

        step(50, 10, 0);

        assertAt(65.881, 49.508);
    }

    private Plotter plotterWith(Drive drive) {
        return new Plotter(drive, new CarriageState(PHONE.centre(), NO_PLAY), glass);
    }

    private void coil(int duty, long atMs) {
        plotter.driveCoil(duty, atMs * Micros.MILLISECOND);
    }

    private void step(double x, double y, long atMs) {
        plotter.stepTo(x, y, atMs * Micros.MILLISECOND);
    }

    private void settle() {
        plotter.advanceTo(9 * Micros.SECOND);
    }

    private void assertAt(double x, double y) {
        assertThat(plotter.state().position().x()).isCloseTo(x, within(0.001));
        assertThat(plotter.state().position().y()).isCloseTo(y, within(0.001));
    }
}
