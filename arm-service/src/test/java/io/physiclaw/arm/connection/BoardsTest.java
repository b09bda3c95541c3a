package io.physiclaw.arm.connection;

import static io.physiclaw.arm.connection.UsbIdentityTest.port;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.physiclaw.arm.Pins;
import io.physiclaw.arm.VirtualRig;
import io.physiclaw.arm.grbl.Contact;
import io.physiclaw.arm.grbl.Lift;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.arm.stroke.BoardStatus.State;
import io.physiclaw.arm.stroke.Stroke;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.simulator.firmware.Board;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Flaws;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In real time, through sockets and through jSerialComm on pseudo-terminals. */
@Execution(ExecutionMode.CONCURRENT)
class BoardsTest {
    private static final Point TARGET = new Point(2, 1);

    @TempDir
    Path state;

    private final Pins pins = new Pins();
    private final Arm arm = new Arm(BoardsTest::nowMs);
    private final List<Board> liveBoards = new ArrayList<>();
    private volatile List<UsbPort> plugged = List.of();
    private Boards boards;

    @AfterEach
    void close() {
        boards.close();
        liveBoards.forEach(Board::close);
    }

    @ParameterizedTest
    @CsvSource({"GRBL, true, GRBL 1.1h", "GRBL, false, GRBL 1.1h", "FLUIDNC, true, FluidNC", "FLUIDNC, false, FluidNC"})
    void tapsAndComesBackFromAReboot(Dialect dialect, boolean serial, String firmware) {
        Board board = board(dialect, Flaws.ALL);
        start(serial ? board.listenOnPseudoTerminal() : board.listenOnTcp());
        String first = awaitEpochOtherThan("");
        assertThat(arm.status().board().detail()).startsWith(firmware);
        tap();

        board.inject("board-reset");
        awaitEpochOtherThan(first);
        assertThat(arm.status().anchored()).isFalse();
        tap();
        assertThat(pins.duties()).containsExactly(1000, 0, 1000, 0);
    }

    @Test
    void aLiftOutlivesARestartButAServosLevelDoesNotFollowToAnotherBoard() {
        var servo = new Lift(Lift.Kind.SERVO, 1000, 300, false);
        boards = Boards.start(Optional.empty(), state, List::of, arm, BoardsTest::nowMs);
        boards.use(board(Dialect.GRBL, Flaws.NONE).listenOnTcp());
        assertThat(arm.lift()).isEqualTo(Lift.SOLENOID);
        boards.use(servo);
        boards.close();

        var restarted = new Arm(BoardsTest::nowMs);
        boards = Boards.start(Optional.empty(), state, List::of, restarted, BoardsTest::nowMs);
        assertThat(restarted.lift()).isEqualTo(servo);

        var coil = new Pins();
        Board other = Board.start(Dialect.GRBL, Flaws.NONE, coil);
        liveBoards.add(other);
        assertThat(boards.use(other.listenOnTcp()).state()).isEqualTo(State.READY);
        assertThat(coil.duties()).isEmpty();
        assertThat(restarted.caution()).contains("physiclaw testdrive");
    }

    @Test
    void anUnreadableLiftIsNotTakenForASolenoid() throws IOException {
        Files.writeString(state.resolve("lift.json"), "{\"version\": 1, \"kind\": \"SERVO\"}");
        start(board(Dialect.GRBL, Flaws.NONE).listenOnTcp());
        awaitFailure("physiclaw testdrive");
    }

    @Test
    void followsTheChosenBoardToANewNameAndLeavesItsLookalikeAlone() {
        Board board = board(Dialect.GRBL, Flaws.NONE);
        Board printer = board(Dialect.GRBL, Flaws.NONE);
        var printerHeard = new CopyOnWriteArrayList<String>();
        printer.onLine(printerHeard::add);
        UsbPort lookalike = port(printer.listenOnPseudoTerminal(), 0x1A86, "Unknown", "1-1");
        UsbPort chosen = port(board.listenOnPseudoTerminal(), 0x1A86, "Unknown", "1-2");
        UsbPort replugged = port(board(Dialect.GRBL, Flaws.NONE).listenOnPseudoTerminal(), 0x1A86, "Unknown", "1-2");
        plugged = List.of(lookalike, chosen);
        start(null);
        assertThat(arm.status().board().state()).isEqualTo(State.NOT_CHOSEN);
        assertThat(boards.use(chosen.address()).state()).isEqualTo(State.READY);

        plugged = List.of(lookalike);
        board.close();
        awaitFailure("not plugged in");
        plugged = List.of(lookalike, replugged);
        awaitEpochOtherThan("");

        boards.close();
        start(null);
        awaitEpochOtherThan("");
        assertThat(arm.status().board().detail()).endsWith(replugged.address());
        assertThat(printerHeard).isEmpty();
    }

    @Test
    void aChoiceThatDoesNotAnswerIsNotRemembered() {
        String good = board(Dialect.FLUIDNC, Flaws.NONE).listenOnTcp();
        start(null);
        boards.use(good);
        assertThat(boards.use("tcp://127.0.0.1:" + Loopback.freePort()).state()).isEqualTo(State.FAILED);
        awaitEpochOtherThan("");
        assertThat(arm.status().board().detail()).endsWith(good);
    }

    @Test
    void theSettingsWinOverSetUp() {
        String address = board(Dialect.GRBL, Flaws.NONE).listenOnTcp();
        start(address);
        assertThatThrownBy(() -> boards.use(address)).hasMessageContaining("arm.port");
    }

    @Test
    void aCorruptChoiceIsReportedAndCanBeReplaced() throws IOException {
        Files.writeString(state.resolve("board.json"), "{");
        start(null);
        awaitFailure("board.json is corrupt");
        assertThat(boards.use(board(Dialect.GRBL, Flaws.NONE).listenOnTcp()).state())
                .isEqualTo(State.READY);
    }

    private static long nowMs() {
        return System.nanoTime() / 1_000_000;
    }

    private Board board(Dialect dialect, Flaws flaws) {
        Board board = Board.start(dialect, flaws, pins);
        liveBoards.add(board);
        return board;
    }

    private void start(String portFromSettings) {
        boards = Boards.start(Optional.ofNullable(portFromSettings), state, () -> plugged, arm, BoardsTest::nowMs);
    }

    private void tap() {
        String epoch = arm.status().epoch();
        arm.anchor(epoch, pins.position(), VirtualRig.TRAVEL);
        arm.run(
                new Stroke(
                        UUID.randomUUID().toString(),
                        epoch,
                        List.of(TARGET),
                        Optional.of(new Contact.Tap()),
                        Long.MAX_VALUE),
                () -> false);
        assertThat(pins.position()).isEqualTo(TARGET);
    }

    private String awaitEpochOtherThan(String old) {
        return awaitStatus(
                        status -> !status.epoch().isEmpty() && !status.epoch().equals(old))
                .epoch();
    }

    private void awaitFailure(String words) {
        awaitStatus(status -> status.board().state() == State.FAILED
                && status.board().detail().contains(words));
    }

    private Arm.Status awaitStatus(Predicate<Arm.Status> condition) {
        return await().atMost(Duration.ofSeconds(60))
                .pollInterval(Duration.ofMillis(10))
                .until(arm::status, condition);
    }
}
