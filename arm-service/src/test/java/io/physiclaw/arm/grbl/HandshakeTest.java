package io.physiclaw.arm.grbl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.arm.Pins;
import io.physiclaw.arm.VirtualRig;
import io.physiclaw.arm.wire.Wire;
import io.physiclaw.arm.wire.Wires;
import io.physiclaw.simulator.firmware.Board;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Fault;
import io.physiclaw.simulator.firmware.Flaws;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class HandshakeTest {
    private static final Point TARGET = new Point(20, 10);

    static Stream<Arguments> everyBoard() {
        return Stream.of(Dialect.values())
                .filter(dialect -> dialect != Dialect.GRBL_PEN_SERVO)
                .flatMap(dialect -> IntStream.range(0, 16)
                        .mapToObj(bits -> Arguments.of(
                                dialect,
                                new Flaws((bits & 1) > 0, (bits & 2) > 0, (bits & 4) > 0, (bits & 8) > 0, 0))));
    }

    static Stream<Arguments> leftovers() {
        return Stream.of(Dialect.values())
                .filter(dialect -> dialect != Dialect.GRBL_PEN_SERVO)
                .flatMap(dialect -> Stream.of(
                                "M3 S1000\n",
                                "M3 S750\nG4 P60\n",
                                "M3 S750\nG91 G1 X50 F300\n",
                                "M3 S750\nG91 G1 X50 F300\n!",
                                "M3 S1000",
                                "\tM3 S1000",
                                "G91 G0 X9",
                                "G20 G92 X1 Y1\n")
                        .map(bytes -> Arguments.of(dialect, bytes)));
    }

    @ParameterizedTest
    @MethodSource("everyBoard")
    void connectsWhateverTheFlaws(Dialect dialect, Flaws flaws) {
        var rig = new VirtualRig(dialect, flaws);
        rig.firmware.connectSerial();
        rig.connect();
        assertThat(rig.nowMs()).isLessThan(flaws.rebootsOnConnect() ? 1700 : 500);
        assertThat(rig.writes).noneMatch(write -> write.contains("="));
        assertTapsTrue(rig);
    }

    @ParameterizedTest
    @MethodSource("leftovers")
    void cutsTheCoilAndRunsNothingThatWasLeftBehind(Dialect dialect, String bytes) {
        var rig = new VirtualRig(dialect, Flaws.NONE);
        rig.leaveBehind(bytes, 500);
        Point before = rig.pins.position();
        rig.connect();
        assertThat(rig.pins.pulses()).isEqualTo(bytes.matches("(?s)M3.*\n.*") ? 1 : 0);
        assertThat(rig.pins.duty()).isZero();
        assertThat(rig.pins.switches()).allMatch(change -> change.atMs() <= 700);
        assertThat(rig.nowMs()).isGreaterThan(500 + ContactScript.LIFT_MS);
        assertThat(rig.pins.position().minus(before).length()).isLessThan(0.7);
        assertTapsTrue(rig);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GRBL_PEN_SERVO")
    void needsNoBanner(Dialect dialect) {
        var rig = new VirtualRig(dialect, Flaws.NONE);
        rig.toHost = line -> line.startsWith("Grbl") ? "Welcome to my plotter\r\n" : line;
        assertTapsTrue(rig.connect());
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GRBL_PEN_SERVO")
    void survivesARebootOrAnAlarmAfterAnyOfItsWrites(Dialect dialect) {
        for (Fault fault : new Fault[] {Fault.BOARD_RESET, Fault.BOARD_ALARM}) {
            for (int write = 1; write <= 8; write++) {
                var rig = new VirtualRig(dialect, Flaws.NONE);
                int writes = write;
                rig.when(() -> rig.writes.size() >= writes, () -> rig.firmware.inject(fault));
                rig.connect();
                assertTapsTrue(rig);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GRBL_PEN_SERVO")
    void isNotMisledByOldReplies(Dialect dialect) {
        var rig = new VirtualRig(dialect, Flaws.NONE);
        rig.hear("k\r\nok\r\n<Run|MPos:1.000,2.000,0.000|FS:9,0>\r\nGrbl 1.1h ['$' for help]\r\nerror:9\r\nok\r\n");
        assertTapsTrue(rig.connect());
    }

    @Test
    void unlocksABoardThatBootsIntoAlarm() {
        var rig = new VirtualRig(Dialect.GRBL, Flaws.NONE);
        rig.leaveBehind("$22=1\n", 10);
        rig.firmware.inject(Fault.BOARD_RESET);
        assertTapsTrue(rig.connect());
    }

    @Test
    void readsPositionsInInchesAndScalesPowerToTheBoard() {
        var rig = new VirtualRig(Dialect.GRBL, Flaws.NONE);
        rig.leaveBehind("$13=1\n$30=255\n", 10);
        rig.connect().anchor().run(new Contact.Press(100), TARGET);
        assertThat(rig.pins.duties()).containsExactly(1000, 753, 0);
    }

    @Test
    void takesGrblOutOfLaserModeOnce() {
        var rig = new VirtualRig(Dialect.GRBL, Flaws.NONE);
        rig.firmware.inject(Fault.LASER_MODE);
        assertTapsTrue(rig.connect().connect());
        assertThat(rig.writes).containsOnlyOnce("$32=0\n");
    }

    @ParameterizedTest
    @CsvSource({"GRBL, BOARD_SILENT, 12 V", "FLUIDNC, BOARD_SILENT, 12 V", "FLUIDNC, LASER_MODE, laser mode"})
    void saysWhatIsWrong(Dialect dialect, Fault fault, String words) {
        var rig = new VirtualRig(dialect, Flaws.NONE);
        rig.firmware.inject(fault);
        assertThatThrownBy(rig::connect).isInstanceOf(BoardFault.class).hasMessageContaining(words);
        assertThat(rig.nowMs()).isLessThan(6000);
    }

    @ParameterizedTest
    @CsvSource({"$20, 1, $20=0", "$21, 1, $21=0", "$111, 500, Raise $110", "$120, 10, Raise $120"})
    void connectsButWarnsOfASettingThatWillCauseTrouble(String setting, int value, String fix) {
        var rig = new VirtualRig(Dialect.GRBL, Flaws.NONE);
        assertThat(rig.connect().arm.caution()).isEmpty();

        rig.toHost = line -> line.startsWith(setting + "=") ? setting + "=" + value + "\r\n" : line;

        assertThat(rig.connect().arm.caution()).contains(fix);
    }

    @Test
    void warnsOfAConfigurationInWhichM5LeavesTheCoilOn() {
        assertThat(VirtualRig.anchored(Dialect.FLUIDNC).arm.hazard()).isEmpty();
        assertThat(VirtualRig.anchored(Dialect.FLUIDNC_WITHOUT_S0).arm.hazard()).contains("s0_with_disable: true");
    }

    @Test
    void refusesASpeedMapThatNeverReachesZero() {
        var rig = new VirtualRig(Dialect.FLUIDNC, Flaws.NONE);
        rig.toHost = line -> line.replace("0=0.00% ", "0=40.00% ");
        assertThatThrownBy(rig::connect).hasMessageContaining("speed_map: 0=0% 1000=100%");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "GRBL_PEN_SERVO")
    void connectsOverASlowLink(Dialect dialect) {
        for (int seed = 0; seed < 20; seed++) {
            var rig = new VirtualRig(dialect, Flaws.drawnFrom(seed));
            rig.firmware.inject(Fault.SERIAL_SLOW);
            rig.firmware.connectSerial();
            assertTapsTrue(rig.connect());
        }
    }

    @Test
    void givesUpOnADeviceThatTalksOfOtherThings() {
        var rig = new VirtualRig(Dialect.GRBL, Flaws.NONE);
        rig.toHost = line -> "echo:busy processing\n";
        assertThatThrownBy(rig::connect).hasMessageContaining("does not answer as GRBL");
        assertThat(rig.nowMs()).isLessThan(21_000);
    }

    @Test
    void namesABrokenFluidNcConfiguration() {
        var rig = new VirtualRig(Dialect.FLUIDNC, Flaws.NONE);
        rig.firmware.inject(Fault.BOARD_ALARM);
        rig.toHost = line -> line.contains("Unlocked") ? "error:152\r\n" : line;
        assertThatThrownBy(rig::connect).hasMessageContaining("config.yaml");
    }

    @Test
    void namesTheInputsThatKeepGrblHalInAlarm() {
        var rig = new VirtualRig(Dialect.GRBLHAL, Flaws.NONE);
        rig.leaveBehind("$14=0\n", 10);
        rig.firmware.inject(Fault.BOARD_RESET);
        assertThatThrownBy(rig::connect).hasMessageContainingAll("XYZEHS", "$14");

        rig.leaveBehind("$14=70\n", 10);
        assertTapsTrue(rig.connect());
    }

    @Test
    void takesFullPowerFromTheSpeedMapWhereNoSettingGivesIt() {
        var rig = new VirtualRig(Dialect.FLUIDNC_3_9_5, Flaws.NONE);
        rig.firmware.inject(Fault.WRONG_FULL_POWER);
        assertTapsTrue(rig.connect());
        assertThat(rig.arm.caution()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"GRBL_0_9, S1000 is taken", "MKS_DLC32, half a second"})
    void warnsOfAFirmwaresShortcoming(Dialect dialect, String words) {
        assertThat(VirtualRig.anchored(dialect).arm.caution()).contains(words);
    }

    @Test
    void asksGrbl09ForItsModesToLearnThatTheCoilIsOff() {
        var rig = VirtualRig.anchored(Dialect.GRBL_0_9);
        rig.toBoard = bytes -> bytes.contains("M3") ? bytes.replace("M5 S0", "M9") : bytes;
        assertThatThrownBy(() -> rig.run(new Contact.Tap())).hasMessageContaining("did not show the coil off");
        assertThat(rig.pins.duties()).containsExactly(1000, 0);
    }

    @Test
    void passesOnTheWordsOfGrbl09() {
        var rig = VirtualRig.anchored(Dialect.GRBL_0_9);
        rig.toBoard = bytes -> bytes.replace("G91 G0", "G91 G7");
        assertThatThrownBy(() -> rig.run(null, TARGET)).hasMessageContaining("Unsupported command");
    }

    @Test
    void namesTheFluidNcThatIsMuteOverANetwork() {
        try (var board = Board.start(Dialect.FLUIDNC_4_0_4, Flaws.NONE, new Pins());
                Wire wire = Wires.open(board.listenOnTcp())) {
            // A fast clock, which only shortens the wait for nothing.
            var handshake = new Handshake(wire, () -> System.nanoTime() / 100_000, Lift.SOLENOID);
            assertThatThrownBy(handshake::run).hasMessageContaining("FluidNC 4.0.4");
        }
    }

    private static void assertTapsTrue(VirtualRig rig) {
        int before = rig.pins.switches().size();
        long pulses = rig.pins.pulses();
        rig.anchor().run(new Contact.Tap(), TARGET);
        assertThat(rig.pins.duties()).endsWith(1000, 0);
        assertThat(rig.pins.pulses()).isEqualTo(pulses + 1);
        assertThat(rig.pins.switches().get(before).where().minus(TARGET).length())
                .isLessThan(0.02);
    }
}
