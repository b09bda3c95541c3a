package io.physiclaw.arm.stroke;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.arm.VirtualRig;
import io.physiclaw.arm.grbl.BoardFault;
import io.physiclaw.arm.grbl.Contact;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Fault;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Strokes that go wrong under way. */
@ParameterizedClass
@EnumSource(
        value = Dialect.class,
        names = {"GRBL", "FLUIDNC", "FLUIDNC_WITHOUT_S0"})
class BrokenStrokeTest {
    private static final Point TARGET = new Point(25, 10);
    private static final Contact SLIDE = new Contact.Slide(new Point(25, 100), 50, 0, 0);

    @Parameter
    Dialect dialect;

    private VirtualRig rig;

    @BeforeEach
    void connect() {
        rig = VirtualRig.anchored(dialect);
    }

    @ParameterizedTest
    @CsvSource({"X25, X2.5.5, refused", "X25, X2, instead of", "G0, !G0, does not answer"})
    void aGarbledMoveIsNeverFollowedByAStrike(String sent, String received, String words) {
        rig.toBoard = bytes -> bytes.replace(sent, received);
        assertBreaksOff(words, "move broke off");
        assertThat(rig.pins.duties()).isEmpty();
        assertRecovers();
    }

    @Test
    void aStrayOkDoesNotPassForTheBarrier() {
        rig.toHost = line -> rig.writes.contains("G91 G0 X25 Y10\n") ? line.replace("ok\r\n", "ok\r\nok\r\n") : line;
        assertBreaksOff("instead of Idle", "move broke off");
        assertThat(rig.pins.duties()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"BOARD_RESET, restarted", "BOARD_ALARM, alarm 1", "BOARD_SILENT, 12 V"})
    void aFaultOnTheWay(Fault fault, String words) {
        rig.when(() -> rig.pins.position().x() > 5, () -> rig.firmware.inject(fault));
        assertBreaksOff(words, "move broke off");
        assertThat(rig.pins.duties()).isEmpty();
        rig.firmware.clear(fault);
        assertRecovers();
    }

    @ParameterizedTest
    @EnumSource(names = {"BOARD_RESET", "BOARD_ALARM", "BOARD_SILENT"})
    void aFaultDuringTheContact(Fault fault) {
        rig.when(() -> rig.pins.position().y() > 50, () -> rig.firmware.inject(fault));
        assertBreaksOff("The board", "contact broke off");
        assertThat(rig.pins.duties()).containsExactly(1000, 750, 0);
        rig.firmware.clear(fault);
        assertRecovers();
    }

    @ParameterizedTest
    @CsvSource({"M5, M55, refused", "'M5 S0\nG4 P0.2\n', M5, does not answer"})
    void aGarbledReleaseIsMadeGoodByAReset(String sent, String received, String words) {
        rig.toBoard = bytes -> bytes.replace(sent, received);
        assertBreaksOff(words, "contact broke off");
        assertThat(rig.pins.duties()).last().isEqualTo(0);
        assertRecovers();
    }

    @Test
    void aBoardThatKeepsTheCoilOnIsResetAndRefusedUntilItsOwnerResumes() {
        rig.toBoard = bytes -> bytes.contains("M3") ? bytes.replace("M5 S0", "M9") : bytes;
        assertBreaksOff("contact broke off", "s0_with_disable: true");
        assertThat(rig.pins.duties()).containsExactly(1000, 750, 0);
        assertThat(rig.arm.status().board().state()).isEqualTo(BoardStatus.State.FAILED);
        assertThatThrownBy(rig::connect).hasMessageContaining("physiclaw resume");
        rig.arm.resume();
        assertRecovers();
    }

    @Test
    void aCallCancelledOnTheWayMakesNoContactAndKeepsItsPlace() {
        assertThatThrownBy(() -> rig.arm.run(
                        rig.stroke(SLIDE, TARGET), () -> rig.pins.position().x() > 0))
                .isInstanceOf(CancellationException.class);
        assertThat(rig.pins.duties()).isEmpty();
        rig.run(null, new Point(1, 1));
        assertThat(rig.pins.position()).isEqualTo(new Point(1, 1));
    }

    @ParameterizedTest
    @CsvSource({"'G91 G0 X3\n'", "'M3 S1000\n'", "!"})
    void anotherSenderEndsTheEpoch(String bytes) {
        rig.leaveBehind(bytes, 1000);
        assertThat(rig.arm.watch()).isFalse();
        assertRecovers();
    }

    private void assertBreaksOff(String... words) {
        String epoch = rig.arm.status().epoch();
        assertThatThrownBy(() -> rig.run(SLIDE, TARGET))
                .isInstanceOf(BoardFault.class)
                .hasMessageContainingAll(words);
        assertThat(rig.arm.status().epoch()).isNotEqualTo(epoch);
        assertThat(rig.arm.status().anchored()).isFalse();
        rig.pass(100);
    }

    private void assertRecovers() {
        rig.toBoard = bytes -> bytes;
        rig.connect().anchor().run(new Contact.Tap(), TARGET);
        assertThat(rig.pins.duties()).endsWith(1000, 0);
        assertThat(rig.pins.position().minus(TARGET).length()).isLessThan(0.02);
    }
}
