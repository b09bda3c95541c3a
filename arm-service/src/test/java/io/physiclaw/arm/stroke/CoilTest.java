package io.physiclaw.arm.stroke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import io.physiclaw.arm.Pins;
import io.physiclaw.arm.VirtualRig;
import io.physiclaw.arm.grbl.BoardFault;
import io.physiclaw.arm.grbl.Contact;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Fault;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever happens, and whenever in a contact, the coil ends up off. */
@ParameterizedClass
@EnumSource(
        value = Dialect.class,
        mode = EnumSource.Mode.EXCLUDE,
        names = {"FLUIDNC_3_9_5", "FLUIDNC_4_0_4", "GRBL_PEN_SERVO"})
class CoilTest {
    private static final Point TARGET = new Point(2, 1);
    private static final Contact SWIPE = new Contact.Slide(new Point(2, 100), 100, 50, 50);
    private static final List<Contact> CONTACTS =
            List.of(new Contact.Tap(), new Contact.DoubleTap(), new Contact.Press(200), SWIPE);
    /** Less than it takes the tip to land. */
    private static final long FLICKER_MS = 15;

    @Parameter
    Dialect dialect;

    @Test
    void aStopCutsItAndItStaysOff() {
        atAnyMoment(rig -> rig.arm.latch(), (rig, stoppedAtMs) -> {
            rig.arm.stop();
            assertThat(lastOnMs(rig) - stoppedAtMs).isLessThan(dialect.isFluidNc() ? 250 : 2);
            assertThat(pulsesBegunAfter(rig, stoppedAtMs + 1)).allMatch(ms -> ms < FLICKER_MS);
        });
    }

    @Test
    void aKilledProcess() {
        atAnyMoment(VirtualRig::killDriver, (rig, atMs) -> {});
    }

    @Test
    void aProcessKilledAsItBeginsToStop() {
        atAnyMoment(
                rig -> {
                    rig.arm.latch();
                    rig.killDriver();
                },
                (rig, atMs) -> assertThat(lastOnMs(rig) - atMs).isLessThan(250));
    }

    @Test
    void aProcessKilledAfterTheFirstResetOfAStop() {
        atAnyMoment(
                rig -> {
                    rig.toBoard = bytes -> {
                        if (bytes.contains("\u0018")) {
                            rig.killDriver();
                        }
                        return bytes;
                    };
                    rig.arm.latch();
                },
                (rig, atMs) -> assertThat(lastOnMs(rig) - atMs).isLessThan(250));
    }

    @Test
    void aContactThatIsCutShortAtAnyByteNeverLightsIt() {
        for (Contact contact : CONTACTS) {
            var undisturbed = VirtualRig.anchored(dialect);
            undisturbed.run(contact, TARGET);
            String whole = Iterables.getOnlyElement(Iterables.filter(undisturbed.writes, w -> w.contains("M3")));
            for (int length = 0; length < whole.length(); length++) {
                var rig = VirtualRig.anchored(dialect);
                String arriving = whole.substring(0, length);
                rig.toBoard = bytes -> {
                    if (!bytes.equals(whole)) {
                        return bytes;
                    }
                    rig.killDriver();
                    return arriving;
                };

                assertThatThrownBy(() -> rig.run(contact, TARGET)).isInstanceOf(BoardFault.class);
                rig.toBoard = UnaryOperator.identity();
                rig.connect().pass(1000);

                assertThat(rig.pins.duties()).as(arriving).isEmpty();
            }
        }
    }

    @Test
    void theOwnerIsWarnedUntilTheBoardShowsItOffAgain() {
        var rig = VirtualRig.anchored(dialect);
        rig.when(() -> rig.pins.duty() > 0, () -> rig.firmware.inject(Fault.CABLE_PULLED));

        assertThatThrownBy(() -> rig.run(SWIPE, TARGET)).hasMessageContaining("SWITCH OFF");
        assertThat(rig.arm.status().board().detail()).contains("SWITCH OFF");

        rig.firmware.clear(Fault.CABLE_PULLED);
        rig.connect().anchor().firmware.inject(Fault.CABLE_PULLED);
        rig.arm.watch();
        assertThat(rig.arm.status().board().detail())
                .contains("does not answer")
                .doesNotContain("SWITCH OFF");
    }

    @ParameterizedTest
    @EnumSource(names = {"BOARD_RESET", "BOARD_ALARM", "CABLE_PULLED"})
    void aFault(Fault fault) {
        atAnyMoment(rig -> rig.firmware.inject(fault), (rig, atMs) -> {});
    }

    @Test
    void connectingInMidSwipeCutsItOnce() {
        var rig = VirtualRig.anchored(dialect);
        rig.leaveBehind("M3 S750\nG91 G1 Y200 F6000\nM5\nG4 P0.2\n", 1200);
        long connectedAtMs = rig.nowMs();
        rig.connect().pass(2000);
        assertThat(rig.pins.duties()).endsWith(0).containsOnlyOnce(0);
        assertThat(lastOnMs(rig) - connectedAtMs)
                .isLessThan(dialect.isFluidNc() ? 250 : dialect == Dialect.MKS_DLC32 ? 550 : 15);
    }

    @ParameterizedTest
    @EnumSource(names = {"BOARD_SILENT", "CABLE_PULLED"})
    void aStopThatTheBoardDoesNotConfirmFailsSoon(Fault fault) {
        var rig = VirtualRig.anchored(dialect);
        rig.firmware.inject(fault);
        long stoppedAtMs = rig.nowMs();
        assertThatThrownBy(rig.arm::stop).hasMessageContainingAll("SWITCH OFF", "did not confirm");
        assertThat(rig.nowMs() - stoppedAtMs).isLessThan(2500);
        assertThat(rig.arm.status().stopped()).isTrue();
    }

    @Test
    void aStopThatIsLostInMidSwipeFails() {
        var rig = VirtualRig.anchored(dialect);
        rig.when(() -> rig.pins.position().y() > 20, () -> {
            rig.firmware.inject(Fault.CABLE_PULLED);
            rig.arm.latch();
        });
        assertThatThrownBy(() -> rig.run(SWIPE, TARGET)).hasMessageContaining("stopped");
        assertThatThrownBy(rig.arm::stop).hasMessageContaining("SWITCH OFF");
    }

    private interface Verdict {
        void check(VirtualRig rig, long atMs);
    }

    private void atAnyMoment(Consumer<VirtualRig> mishap, Verdict verdict) {
        for (Contact contact : CONTACTS) {
            var undisturbed = VirtualRig.anchored(dialect);
            long beganMs = undisturbed.nowMs();
            long endedMs = undisturbed.run(contact, TARGET);
            assertThat(undisturbed.pins.duties()).endsWith(0);
            for (long ms = beganMs + 1; ms < endedMs; ms += 23) {
                var rig = VirtualRig.anchored(dialect);
                long atMs = ms;
                rig.at(atMs, () -> mishap.accept(rig));
                try {
                    rig.run(contact, TARGET);
                } catch (BoardFault | StrokeRefusal brokenOff) {
                    assertThat(rig.nowMs()).isGreaterThanOrEqualTo(atMs);
                }
                rig.pass(10_000);
                assertThat(rig.pins.duty()).as("%s at %d ms", contact, atMs).isZero();
                verdict.check(rig, atMs);
            }
        }
    }

    private static long lastOnMs(VirtualRig rig) {
        return rig.pins.switches().stream().mapToLong(Pins.Switch::atMs).max().orElse(0);
    }

    private static List<Long> pulsesBegunAfter(VirtualRig rig, long ms) {
        List<Pins.Switch> switches = rig.pins.switches();
        return IntStream.range(0, switches.size())
                .filter(i -> switches.get(i).atMs() > ms && switches.get(i).duty() > 0)
                .mapToObj(rig.pins::msAfterSwitch)
                .toList();
    }
}
