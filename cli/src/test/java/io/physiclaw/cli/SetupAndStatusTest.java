package io.physiclaw.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.grpc.Server;
import io.physiclaw.cli.terminal.QrCode;
import io.physiclaw.common.settings.Home;
import io.physiclaw.proto.arm.DeviceStatus.State;
import io.physiclaw.proto.orchestrator.Navigation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SetupAndStatusTest {
    private final List<String> events = new CopyOnWriteArrayList<>();
    private final FakeSetup setup = new FakeSetup(events::add);
    private Server server;

    @TempDir
    Path home;

    @BeforeEach
    void serve() throws IOException {
        server = setup.serve(new Home(home, home.resolve("another-rig")), 8048);
    }

    @AfterEach
    void stop() throws InterruptedException {
        server.shutdownNow().awaitTermination();
    }

    @Test
    void opensOnlyConfirmedPortsAndThenCalibrates() {
        setup.board = FakeSetup.device(State.NOT_CHOSEN, "");
        setup.camera = FakeSetup.device(State.FAILED, "The camera is missing.");
        setup.navigations = List.of(Navigation.ANDROID_GESTURES, Navigation.ANDROID_BUTTONS_BACK_RIGHT);

        String board = "a\n\nz\n/dev/other\ny\nb\nyes\n";
        String camera = "1\n";
        String navigation = "9\nb\n";

        Outcome outcome = setUp(board + camera + "\n" + navigation);

        assertThat(events)
                .containsExactly(
                        "board /dev/other",
                        "board /dev/plotter",
                        "camera 1",
                        "calibrate",
                        "navigation ANDROID_BUTTONS_BACK_RIGHT");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out())
                .containsSubsequence(
                        "can reboot",
                        "The board is silent.",
                        "The camera is missing.",
                        "15 mm",
                        QrCode.draw(FakeSetup.PAGE, UTF_8),
                        FakeSetup.PAGE,
                        "over the circle",
                        "Learning the arm",
                        "/bridge/corners",
                        "9 check taps missed by 0.31 mm");
    }

    @Test
    void offersToChangeARememberedDeviceButNotOneInTheSettings() {
        setup.board = setup.board.toBuilder().setFixedBySettings(true).build();

        Outcome outcome = setUp("n\na\n\n");

        assertThat(events).containsExactly("camera /dev/webcam", "calibrate");
        assertThat(outcome.out()).containsOnlyOnce("Keep it?").doesNotContain("Home and Back");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "n\nb\n", "y\ny\n", "y\ny\nno\n"})
    void theEndOfInputIsNoConsent(String input) {
        Outcome outcome = setUp(input);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("The input ended");
        assertThat(events).isEmpty();
    }

    @Test
    void aFailedCalibrationEndsWithItsReason() {
        setup.tapsMiss = true;

        Outcome outcome = setUp("\n\n\n");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).isEqualTo("A check tap missed. Tighten the belts.\n");
    }

    @Test
    void aTestDriveAsksBeforeEachMoveAndAfterIt() {
        Outcome outcome = Outcome.of(home, "y\n".repeat(19), "testdrive");

        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(events)
                .containsExactly("move X_OUT", "move X_BACK", "move Y_OUT", "move Y_BACK", "try lift []", "move HOLD");
    }

    @Test
    void aTestDriveGoesOnToOtherLiftsAfterANo() {
        Outcome outcome = Outcome.of(home, "y\n".repeat(14) + "n\ny\ny\ny\n", "testdrive");

        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(events).endsWith("try lift []", "try lift [false]", "move HOLD");
        assertThat(outcome.out()).doesNotContain("spring back");
    }

    @ParameterizedTest
    @CsvSource({
        "1, 0, The input ended",
        "2, 1, 12 V",
        "3, 1, CoreXY",
        "4, 1, $100",
        "6, 2, pulley",
        "10, 3, $101",
        "15, 5, OFF NOW",
        "17, 6, 75%"
    })
    void aTestDriveEndsAtTheFirstNoWithWhatToFix(int yeses, int moves, String remedy) {
        Outcome outcome = Outcome.of(home, "y\n".repeat(yeses) + "n\n", "testdrive");

        assertThat(outcome.status()).isOne();
        assertThat(outcome.err()).contains(remedy);
        assertThat(events).hasSize(moves);
    }

    @Test
    void aSelfTestThatBreaksOffIsReportedWithoutAddressesOrPaths() throws IOException {
        setup.calibrated = () -> true;
        setup.board = FakeSetup.device(State.READY, "FluidNC, at tcp://plotter.lan:23");
        setup.camera = FakeSetup.device(State.READY, "http://cam/s3cret/video, 1920 x 1080\nsee " + home + "/x.log");
        Path file = home.resolve("report.txt");

        Outcome outcome = Outcome.of(home, "", "selftest", "--report", file.toString());

        assertThat(outcome.status()).isOne();
        assertThat(Files.readString(file))
                .contains(
                        "self-test FAILED",
                        "FluidNC, at (hidden)",
                        "(hidden), 1920 x 1080 see (hidden)",
                        "100 ms",
                        "went away")
                .doesNotContain(
                        "secret", "s3cret", "plotter.lan", home.getFileName().toString());
    }

    @Test
    void statusSucceedsOnlyWhenReady() throws InterruptedException {
        Outcome uncalibrated = Outcome.of(home, "", "status");
        assertThat(uncalibrated.status()).isEqualTo(1);
        assertThat(uncalibrated.out().lines())
                .contains("Board        ok         Grbl 1.1h", "Calibration  not ready  Run the set-up.");

        setup.calibrated = () -> true;
        Outcome ready = Outcome.of(home, "", "status");
        assertThat(ready.status()).isZero();
        assertThat(ready.out()).endsWith("Ready: http://127.0.0.1:8048/mcp\n");

        stop();
        Outcome gone = Outcome.of(home, "", "status");
        assertThat(gone.status()).isEqualTo(1);
        assertThat(gone.out()).contains("No PhysiClaw server", "physiclaw demo");
        assertThat(gone.err()).isEmpty();
    }

    @Test
    void stopGetsPastBrokenSettingsAndAnotherServersStaleNote() throws IOException {
        Files.writeString(home.resolve("config.toml"), "[server\nport = 8048");
        Files.writeString(home.resolve("running/7000.json"), "");

        assertThat(Outcome.of(home, "", "stop", "--port", "7000").status()).isOne();
        assertThat(events).isEmpty();

        Outcome outcome = Outcome.of(home, "", "stop");
        assertThat(events).containsExactly("stop");
        assertThat(outcome.status()).isOne();
        assertThat(outcome.err()).contains("not valid TOML", "SWITCH OFF");

        Files.delete(home.resolve("running/7000.json"));
        assertThat(Outcome.of(home, "", "stop").status()).isZero();

        Files.delete(home.resolve("running/8048.json"));
        assertThat(Outcome.of(home, "", "stop").err()).contains("nothing was stopped");
    }

    @ParameterizedTest
    @ValueSource(strings = {"8048.json", "8048-agent.json"})
    void aCorruptNoteIsNamedWithTheFix(String note) throws IOException {
        Files.writeString(home.resolve("running").resolve(note), "{\"vers");

        Outcome status = Outcome.of(home, "", "status");

        assertThat(status.out() + status.err()).contains(note + " is corrupt", "Start the server again");
    }

    private Outcome setUp(String input) {
        return Outcome.of(home, input, "setup", "hardware");
    }
}
