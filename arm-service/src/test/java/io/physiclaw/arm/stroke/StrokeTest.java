package io.physiclaw.arm.stroke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.arm.Pins;
import io.physiclaw.arm.VirtualRig;
import io.physiclaw.arm.grbl.Contact;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Fault;
import io.physiclaw.simulator.firmware.Flaws;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Strokes that go well, judged by the board's pins. */
@ParameterizedClass
@EnumSource(
        value = Dialect.class,
        names = {"GRBL", "FLUIDNC", "FLUIDNC_WITHOUT_S0"})
@Isolated("It changes the default locale")
class StrokeTest {
    private static final Point TARGET = new Point(20.5, 10.25);

    @Parameter
    Dialect dialect;

    private VirtualRig rig;
    private long strikeMs;

    @BeforeEach
    void connect() {
        rig = new VirtualRig(dialect, Flaws.ALL).connect().anchor();
        strikeMs = dialect == Dialect.GRBL ? 100 : 80;
    }

    @Test
    void aTapEndsOnceTheTipHasRisen() {
        long endedMs = rig.run(new Contact.Tap(), new Point(25, 15), TARGET);
        assertThat(rig.pins.duties()).containsExactly(1000, 0);
        assertThat(rig.pins.switches()).extracting(Pins.Switch::where).containsOnly(TARGET);
        assertThat(rig.pins.msAfterSwitch(0)).isCloseTo(strikeMs, within(3L));
        assertThat(endedMs - rig.pins.switches().get(1).atMs()).isBetween(200L, 230L);
    }

    @Test
    void aDoubleTap() {
        rig.run(new Contact.DoubleTap(), TARGET);
        assertThat(rig.pins.duties()).containsExactly(1000, 0, 1000, 0);
        assertThat(rig.pins.msAfterSwitch(1)).isCloseTo(100, within(3L));
        assertThat(rig.pins.msAfterSwitch(2)).isCloseTo(strikeMs, within(3L));
    }

    @Test
    void aPressStrikesAndThenHoldsAtLowerPower() {
        rig.run(new Contact.Press(5000), TARGET);
        assertThat(rig.pins.duties()).containsExactly(1000, 750, 0);
        assertThat(rig.pins.msAfterSwitch(0)).isCloseTo(strikeMs, within(3L));
        assertThat(rig.pins.msAfterSwitch(1)).isCloseTo(5000, within(3L));
    }

    @Test
    void aSlideLiftsAtItsEndAndTheNextStrokeStartsThere() {
        var end = new Point(20.5, 110.25);
        rig.run(new Contact.Slide(end, 50, 150, 600), TARGET);
        rig.run(new Contact.Tap());
        assertThat(rig.pins.switches()).extracting(Pins.Switch::where).containsExactly(TARGET, TARGET, end, end, end);
        assertThat(rig.pins.msAfterSwitch(1)).isBetween(2750L, 3050L);
    }

    @Test
    void theLongestContactIsOneWriteThatFitsTheBuffer() {
        var far = new Point(-100.125, -100.125);
        rig.arm.setTravel(rig.arm.status().epoch(), new Travel(List.of(far), 200));
        rig.run(new Contact.Slide(far, 999.99, 1001, 1001));
        assertThat(rig.writes)
                .filteredOn(write -> write.contains("M3"))
                .singleElement()
                .asString()
                .contains("M5 S0\n")
                .hasSizeLessThan(128);
    }

    @Test
    void positionsAreRelativeToTheAnchor() {
        rig.arm.anchor(rig.arm.status().epoch(), new Point(30, 40), VirtualRig.TRAVEL);
        rig.run(null, new Point(35, 20));
        assertThat(rig.pins.position()).isEqualTo(new Point(5, -20));
        assertThat(rig.pins.duties()).isEmpty();
    }

    @Test
    void numbersDoNotFollowTheLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        try {
            rig.run(new Contact.Slide(new Point(1e-4, 0.5), 33.3, 10, 10), TARGET);
        } finally {
            Locale.setDefault(before);
        }
        assertThat(rig.pins.position()).isEqualTo(new Point(0, 0.5));
    }

    @Test
    void aTapFiresEvenIfLaserModeWasSetUnannounced() {
        rig.firmware.inject(Fault.LASER_MODE);
        rig.run(new Contact.Tap(), TARGET);
        assertThat(rig.pins.duties()).containsExactly(1000, 0);
    }

    @Test
    void waitsOutAPathThatOverfillsThePlanner() {
        var path = new Point[32];
        for (int i = 0; i < path.length; i++) {
            path[i] = new Point(i, i % 2 * 150);
        }
        rig.run(null, path);
        assertThat(rig.pins.position()).isEqualTo(path[31]);
    }

    @Test
    void errorsDoNotAddUpOverManyStrokes() {
        var random = new SplittableRandom(1);
        for (int i = 0; i < 1000; i++) {
            var point = new Point(random.nextDouble(70), random.nextDouble(150));
            rig.run(new Contact.Tap(), point);
            assertThat(rig.pins.position().minus(point).length()).isLessThan(0.01);
        }
    }
}
