package io.physiclaw.simulator.firmware;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.simulator.firmware.Bench.Timed;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FirmwareTest {
    private static final String RESET = "\u0018";
    private static final String TAP = "M3 S1000\nG4 P0.08\nM5\n";

    @ParameterizedTest
    @CsvSource({"GRBL, 100", "FLUIDNC, 80"})
    void onlyGrblRoundsADwellUp(Dialect dialect, double ms) {
        var bench = new Bench(dialect);
        assertThat(bench.exchange(TAP)).containsExactly("ok", "ok", "ok");
        assertThat(bench.duties()).containsExactly(1000, 0);
        assertThat(bench.coil.get(1).ms() - bench.coil.get(0).ms()).isCloseTo(ms, within(2.0));
    }

    /** Length over speed, plus speed over acceleration. On a CoreXY diagonal one motor covers twice the side. */
    @ParameterizedTest
    @CsvSource({
        "GRBL, G0 X100, 1617",
        "GRBL, G0 X100 Y100, 1617",
        "FLUIDNC, G0 X100, 767",
        "FLUIDNC, G0 X100 Y100, 1367",
        "FLUIDNC, G1 X100 F3000, 2050"
    })
    void movesTakeTheTimeThatTheLimitsAllow(Dialect dialect, String move, double ms) {
        assertThat(msToRun(dialect, move + "\n")).isCloseTo(ms, within(8.0));
    }

    @Test
    void keepsItsSpeedThroughAStraightJoinButNotACorner() {
        double single = msToRun(Dialect.GRBL, "G0 X100\n");
        assertThat(msToRun(Dialect.GRBL, "G0 X50\nG0 X100\n")).isCloseTo(single, within(10.0));
        assertThat(msToRun(Dialect.GRBL, "G0 X50\nG0 Y50\n")).isBetween(single + 350, single + 417);
    }

    @Test
    void holdsBackOkWhileThePlannerIsFull() {
        var bench = new Bench(Dialect.GRBL);
        bench.send("G91\n" + "X9\n".repeat(20));
        bench.runUntil(100);
        assertThat(bench.replies).hasSize(1 + 15);
        assertThat(bench.exchange("")).hasSize(5);
        assertThat(bench.rests()).extracting(Timed::value).containsExactly(new Point(180, 0));
    }

    @ParameterizedTest
    @EnumSource
    void reportsThePinsEveryFiveMilliseconds(Dialect dialect) {
        var bench = new Bench(dialect);
        bench.exchange("G0 X30 Y-7\n");
        assertThat(bench.steps).hasSizeGreaterThan(50);
        for (int i = 1; i < bench.steps.size(); i++) {
            assertThat(bench.steps.get(i).ms() - bench.steps.get(i - 1).ms()).isBetween(0.0, 5.001);
        }
        assertThat(bench.lastStep().value()).isEqualTo(new Point(30, -7));
    }

    @ParameterizedTest
    @CsvSource({"GRBL, 1000", "FLUIDNC, 0"})
    void losesWhatOverflowsTheReceiveBuffer(Dialect dialect, int lastDuty) {
        var bench = new Bench(dialect);
        bench.exchange("M3 S1000\nG4 P1\n" + "G4 P0\n".repeat(22) + "M5\n");
        assertThat(bench.duties()).last().isEqualTo(lastDuty);
    }

    @Test
    void aResetInMotionCutsTheCoilAndLocksTheBoard() {
        var bench = new Bench(Dialect.GRBL);
        bench.send("M3 S750\nG1 X50 F3000\nM5\n");
        bench.runUntil(300);
        List<String> replies = bench.exchange(RESET);
        assertThat(bench.coil.get(1)).isEqualTo(new Timed<>(300.087, 0));
        assertThat(replies).startsWith("ALARM:3").anyMatch(line -> line.startsWith("Grbl "));
        assertThat(replies).contains("ok");
        assertThat(bench.exchange("M5\n")).contains("error:9");
        assertThat(bench.exchange("$X\nM5\n")).endsWith("ok", "ok");
    }

    @Test
    void fluidNcRunsOnAfterAResetInMotionAndLightsTheCoilAgain() {
        var bench = new Bench(Dialect.FLUIDNC);
        bench.send("M3 S750\nG1 X90 F6000\nM5\nG4 P0.2\n");
        bench.runUntil(300);
        double resetAtMm = bench.lastStep().value().x();
        assertThat(bench.exchange(RESET)).containsSubsequence("ALARM:3", "error:9");
        assertThat(bench.duties()).containsExactly(750, 0, 750, 0);
        assertThat(bench.coil.get(3).ms() - bench.coil.get(2).ms()).isBetween(490.0, 501.0);
        assertThat(bench.lastStep().value().x() - resetAtMm).isBetween(10.0, 11.5);
    }

    @Test
    void withoutS0FluidNcLeavesTheCoilOnUntilTheNextMove() {
        var bench = new Bench(Dialect.FLUIDNC_WITHOUT_S0);
        bench.exchange("?" + TAP + "M5 S0\n");
        assertThat(bench.exchange("?")).containsExactly("<Idle|MPos:0.000,0.000,0.000|FS:0,1000|Ov:100,100,100>");
        assertThat(bench.duties()).containsExactly(1000);
        bench.exchange("G0 X1\n");
        assertThat(bench.duties()).containsExactly(1000, 0);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GRBL_PEN_SERVO")
    void aRebootLosesInputAndZeroesThePositionButNotThePins(Dialect dialect) {
        var bench = new Bench(dialect);
        bench.exchange("G0 X10\nM3 S1000\n");
        bench.firmware.inject(Fault.BOARD_RESET);
        assertThat(bench.exchange("G0 X99\n"))
                .doesNotContain("ok")
                .last()
                .asString()
                .startsWith("Grbl");
        assertThat(bench.duties()).endsWith(1000, 0);
        assertThat(bench.exchange("?").get(0)).contains("MPos:0.000,0.000");
        bench.exchange("G0 X5\n");
        assertThat(bench.lastStep().value()).isEqualTo(new Point(15, 0));
    }

    @ParameterizedTest
    @CsvSource({"GRBL, Idle", "FLUIDNC, Idle", "MKS_DLC32, Run", "FLUIDNC_3_9_5, Run"})
    void aDwellOfZeroWaitsForMovesOnlyOnSome(Dialect dialect, String state) {
        var bench = new Bench(dialect);
        bench.send("G0 X20\nG4 P0\n");
        while (bench.replies.size() < 2 && bench.runOneEvent()) {}
        assertThat(bench.exchange("?").get(0)).startsWith("<" + state);
    }

    @Test
    void grbl09HasWordsForCodes() {
        assertThat(new Bench(Dialect.GRBL_0_9).exchange("?M55\n"))
                .containsExactly("<Idle,MPos:0.000,0.000,0.000,WPos:0.000,0.000,0.000>", "error: Unsupported command");
    }

    @Test
    void aSilentBoardBootsWhenItsSupplyReturns() {
        var bench = new Bench(Dialect.GRBL);
        bench.firmware.inject(Fault.BOARD_SILENT);
        assertThat(bench.exchange(RESET + "?" + TAP)).isEmpty();
        bench.firmware.clear(Fault.BOARD_SILENT);
        assertThat(bench.exchange("")).containsExactly("", "Grbl 1.1h ['$' for help]");
        assertThat(bench.coil).isEmpty();
    }

    @Test
    void aHardLimitNeedsAResetAndThenAnUnlock() {
        var bench = new Bench(Dialect.GRBL);
        bench.firmware.inject(Fault.BOARD_ALARM);
        assertThat(bench.exchange("$X\n")).containsExactly("ALARM:1", "[MSG:Reset to continue]");
        bench.exchange(RESET);
        assertThat(bench.exchange("M5\n$X\nM5\n")).containsExactly("error:9", "[MSG:Caution: Unlocked]", "ok", "ok");
    }

    @ParameterizedTest
    @CsvSource({"GRBL, ok", "FLUIDNC, error:162"})
    void laserModeSwallowsATapAfterARapidMove(Dialect dialect, String replyToFix) {
        var bench = new Bench(dialect);
        bench.firmware.inject(Fault.LASER_MODE);
        assertThat(bench.exchange("G0 X1\n" + TAP)).containsOnly("ok");
        assertThat(bench.coil).isEmpty();
        assertThat(bench.exchange("$32=0\n")).startsWith(replyToFix);
    }

    @Test
    void anOldOffsetShiftsAbsoluteMovesAndWorkPositions() {
        var bench = new Bench(Dialect.GRBL, Flaws.ALL, BoardSettings.ofRig(Dialect.GRBL));
        bench.exchange("G90 G0 X0 Y0\n");
        assertThat(bench.lastStep().value()).isEqualTo(new Point(-37.5, 112.25));
        assertThat(bench.exchange("?"))
                .containsExactly("<Idle|WPos:0.000,0.000,0.000|FS:0,0|WCO:-37.500,112.250,0.000>");
    }

    @Test
    void fluidNcEchoesAfterAControlByteAndKeepsHalfALineOverAReset() {
        var bench = new Bench(Dialect.FLUIDNC);
        assertThat(bench.exchange("\tG21\n")).containsExactly("G21", "ok");
        assertThat(bench.exchange("\fG21\nM3 S1000")).containsExactly("ok");
        bench.exchange(RESET);
        bench.exchange("\n");
        assertThat(bench.duties()).containsExactly(1000);
    }

    @Test
    void fluidNcCountsCrLfOnceOverTheNetworkOnly() {
        var bench = new Bench(Dialect.FLUIDNC);
        assertThat(bench.exchange("G21\r\n")).hasSize(2);
        bench.firmware.connectNetwork();
        assertThat(bench.exchange("G21\r\n")).hasSize(1);
    }

    private static double msToRun(Dialect dialect, String moves) {
        var bench = new Bench(dialect);
        bench.exchange(moves);
        return bench.lastStep().ms() - bench.steps.get(0).ms();
    }
}
