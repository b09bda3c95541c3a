package io.physiclaw.arm.stroke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.arm.VirtualRig;
import io.physiclaw.arm.grbl.Contact;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.arm.stroke.StrokeRefusal.Reason;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Fault;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What is turned down before anything moves. */
class StrokeRefusalTest {
    private static final Contact TAP = new Contact.Tap();
    private static final Point TARGET = new Point(20, 10);

    private final VirtualRig rig = VirtualRig.anchored(Dialect.GRBL);

    @Test
    void aStrokeRunsOnceEvenAcrossEpochs() {
        Stroke stroke = rig.stroke(TAP, TARGET);
        rig.arm.run(stroke, () -> false);
        assertRefused(Reason.REPEATED, "sent before", () -> rig.arm.run(stroke, () -> false));
        rig.connect().anchor();
        var again = new Stroke(stroke.id(), rig.arm.status().epoch(), stroke.path(), stroke.contact(), Long.MAX_VALUE);
        assertRefused(Reason.REPEATED, "sent before", () -> rig.arm.run(again, () -> false));
    }

    @Test
    void aStrokeThatComesTooLate() {
        Stroke any = rig.stroke(TAP, TARGET);
        var late = new Stroke(any.id(), any.epoch(), any.path(), any.contact(), rig.nowMs() + 3000);
        rig.pass(3001);
        assertRefused(Reason.NOT_READY, "last look", () -> rig.arm.run(late, () -> false));
    }

    @Test
    void aNewEpochHasNoAnchorAndTakesNothingFromTheOld() {
        Stroke old = rig.stroke(TAP, TARGET);
        rig.connect();
        assertThat(rig.arm.status().anchored()).isFalse();
        assertRefused(Reason.NOT_READY, "position is unknown", () -> rig.run(null, TARGET));
        assertRefused(Reason.NOT_READY, "reconnected", () -> rig.arm.anchor(old.epoch(), TARGET, VirtualRig.TRAVEL));
        rig.anchor();
        assertRefused(Reason.NOT_READY, "reconnected", () -> rig.arm.run(old, () -> false));
    }

    @Test
    void aRebootThatNobodyHasNoticedYet() {
        rig.firmware.inject(Fault.BOARD_RESET);
        rig.pass(2000);
        assertRefused(Reason.NOT_READY, "restarted", () -> rig.run(TAP, TARGET));
    }

    @Test
    void anyPointOutsideTheTravel() {
        var outside = new Point(72.1, 50);
        assertRefused(Reason.OUTSIDE_TRAVEL, "outside", () -> rig.run(TAP, TARGET, outside, TARGET));
        assertRefused(Reason.OUTSIDE_TRAVEL, "outside", () -> rig.run(new Contact.Slide(outside, 50, 0, 0), TARGET));
        assertRefused(Reason.OUTSIDE_TRAVEL, "outside", () -> rig.run(null, new Point(71.9, 151.9)));
        rig.run(null, new Point(72, 50));
        assertThat(rig.pins.position()).isEqualTo(new Point(72, 50));
    }

    @Test
    void aTravelCanBeOnePointAndAMargin() {
        rig.arm.setTravel(rig.arm.status().epoch(), new Travel(List.of(TARGET), 5));
        assertRefused(Reason.OUTSIDE_TRAVEL, "outside", () -> rig.run(TAP));
        rig.run(null, new Point(23, 14));
        assertThat(rig.pins.position()).isEqualTo(new Point(23, 14));
    }

    @Test
    void numbersThatMakeNoSense() {
        assertRefused(Reason.INVALID, "x_mm", () -> rig.run(TAP, new Point(Double.NaN, 1)));
        assertRefused(Reason.INVALID, "y_mm", () -> rig.run(TAP, new Point(1, Double.POSITIVE_INFINITY)));
        assertRefused(Reason.INVALID, "hold_ms", () -> rig.run(new Contact.Press(-1), TARGET));
        assertRefused(Reason.INVALID, "hold_ms", () -> rig.run(new Contact.Press(5001), TARGET));
        assertRefused(Reason.INVALID, "speed", () -> rig.run(new Contact.Slide(TARGET, 0, 0, 0)));
        assertRefused(Reason.INVALID, "would last", () -> rig.run(new Contact.Slide(TARGET, 1, 0, 0)));
        assertRefused(Reason.INVALID, "margin_mm", () -> new Travel(List.of(TARGET), Double.NaN));
        assertRefused(Reason.INVALID, "points", () -> new Travel(List.of(), 1));
        assertRefused(
                Reason.INVALID, "id", () -> new Stroke("", "", List.of(TARGET), Optional.empty(), Long.MAX_VALUE));
    }

    @Test
    void aStopAtRestResetsTheBoardAndHoldsUntilResumed() {
        rig.run(null, TARGET);
        Arm.Status before = rig.arm.status();
        rig.writes.clear();
        rig.arm.stop();
        assertThat(rig.writes).contains("\u0018");
        assertRefused(Reason.NOT_READY, "stopped", () -> rig.run(TAP, new Point(5, 5)));
        rig.arm.resume();
        assertThat(rig.arm.status()).isEqualTo(before);
        rig.run(TAP, new Point(5, 5));
        assertThat(rig.pins.switches().get(0).where()).isEqualTo(new Point(5, 5));
    }

    @Test
    void theCoilGetsAQuarterOfFullPowerUnderAnEndlessStreamOfPresses() {
        int refused = 0;
        while (rig.nowMs() < 600_000) {
            try {
                rig.run(new Contact.Press(5000));
            } catch (StrokeRefusal refusal) {
                assertThat(refusal.reason()).isEqualTo(Reason.OVERWORKED);
                refused++;
                rig.pass(100);
            }
        }
        double fullPowerMs = 0;
        for (int i = 0; i < rig.pins.switches().size() - 1; i++) {
            fullPowerMs += rig.pins.switches().get(i).duty() / 1000.0 * (double) rig.pins.msAfterSwitch(i);
        }
        assertThat(refused).isPositive();
        assertThat(fullPowerMs).isBetween(600_000 * 0.24, 600_000 * 0.25 + 10_000);
    }

    private void assertRefused(Reason reason, String words, Runnable call) {
        Point position = rig.pins.position();
        List<Integer> duties = rig.pins.duties();
        assertThatThrownBy(call::run)
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        StrokeRefusal.class,
                        refusal -> assertThat(refusal.reason()).isEqualTo(reason));
        rig.pass(5000);
        assertThat(rig.pins.position()).isEqualTo(position);
        assertThat(rig.pins.duties()).isEqualTo(duties);
    }
}
