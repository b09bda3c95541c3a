package io.physiclaw.simulator.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest {
    private static final String TAP = "M3 S1000\nG4 P0.08\nM5\n";

    private final Bench bench = new Bench(Dialect.GRBL);

    @Test
    void anOkIsLostOrDoubledOnceThoughItsLineRuns() {
        bench.firmware.inject(Fault.OK_LOST);
        assertThat(bench.exchange("G0 X5\n")).isEmpty();
        assertThat(bench.lastStep().value()).isEqualTo(new Point(5, 0));
        bench.firmware.inject(Fault.OK_DOUBLED);
        assertThat(bench.exchange("M5\n")).containsExactly("ok", "ok");
        assertThat(bench.exchange("M5\n")).containsExactly("ok");
    }

    @Test
    void aCablePulledInAStrikeLeavesTheCoilOnAndTheHostDeaf() {
        var hangUps = new AtomicInteger();
        bench.firmware.onHangUp(hangUps::incrementAndGet);
        bench.firmware.inject(Fault.CABLE_PULLED_IN_STRIKE);
        assertThat(bench.exchange("G0 X1\n")).containsExactly("ok");

        assertThat(bench.exchange(TAP + "?")).isEmpty();

        assertThat(bench.duties()).containsExactly(1000);
        assertThat(hangUps).hasValue(1);
        bench.firmware.clear(Fault.CABLE_PULLED_IN_STRIKE);
        assertThat(bench.exchange("M5\n")).containsExactly("ok");
    }

    @Test
    void droppedBytesSpoilOneWrite() {
        List<String> heard = new ArrayList<>();
        bench.firmware.onLine(heard::add);
        bench.firmware.inject(Fault.BYTES_DROPPED);
        String line = "G91 G0 X12.345 Y-6.789";

        bench.exchange(line + "\n");
        bench.exchange("\n" + line + "\n");

        assertThat(heard.get(0)).hasSizeBetween(line.length() - 3, line.length() - 1);
        assertThat(heard).endsWith(line);
    }

    @Test
    void aSlowCableDelaysBothWays() {
        bench.firmware.inject(Fault.SERIAL_SLOW);
        assertThat(bench.exchange("M5\n")).containsExactly("ok");
        assertThat(bench.replies.get(0).ms()).isBetween(100.0, 810.0);
    }

    @Test
    void anotherProgramLeavesHalfAStrikeBehind() {
        bench.firmware.inject(Fault.PORT_TAKEN);
        assertThat(bench.firmware.isReachable()).isFalse();
        bench.firmware.clear(Fault.PORT_TAKEN);

        bench.exchange("\n");

        assertThat(bench.duties()).containsExactly(1000);
    }

    @ParameterizedTest
    @CsvSource({
        "SETTINGS_LOCKED, $32=0, error:3",
        "BOOTS_IN_ALARM, M5, error:9",
        "CONFIG_SKIPPED, $X, error:152",
        "WRONG_FULL_POWER, $$, $30=10000",
        "BOARD_CHATTY, M5, [MSG:INFO: Heap: 104532]"
    })
    void aMisconfiguredBoardAnswersOtherwiseUntilItIsPutRight(Fault fault, String line, String reply) {
        bench.firmware.inject(fault);
        bench.exchange("");
        assertThat(bench.exchange(line + "\n")).contains(reply);

        bench.firmware.clear(fault);
        bench.exchange("");
        assertThat(bench.exchange(line + "\n")).endsWith("ok").doesNotContain(reply);
    }
}
