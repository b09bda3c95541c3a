package io.physiclaw.arm.app;

import static io.physiclaw.arm.app.ArmProcess.EMPTY;
import static io.physiclaw.arm.app.ArmProcess.PATIENTLY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.ListenableFuture;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.physiclaw.arm.Pins;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.arm.ArmStatus;
import io.physiclaw.proto.arm.CameraFrame;
import io.physiclaw.proto.arm.DeviceStatus.State;
import io.physiclaw.proto.arm.HardwareChoice;
import io.physiclaw.proto.arm.Press;
import io.physiclaw.proto.arm.Slide;
import io.physiclaw.proto.arm.Stroke;
import io.physiclaw.proto.arm.StrokeResult;
import io.physiclaw.proto.arm.Tap;
import io.physiclaw.simulator.firmware.Board;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Flaws;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The contract, through the packaged service. */
class ArmServiceIT {
    private static final Tap TAP = Tap.getDefaultInstance();
    private static final Press LONG_PRESS = Press.newBuilder().setHoldMs(5000).build();

    @TempDir
    Path home;

    private final Pins pins = new Pins();
    private final Board board = Board.start(Dialect.GRBL, Flaws.NONE, pins);
    private final String device = board.listenOnPseudoTerminal();

    @AfterEach
    void close() {
        board.close();
    }

    @Test
    void fromSetUpToATapWithEachRefusalUnderItsCode() throws IOException {
        try (var service = new ArmProcess(home, "")) {
            ArmStatus fresh = service.awaitStatus(status -> true);
            assertThat(fresh.getBoard().getState()).isEqualTo(State.NOT_CHOSEN);
            assertFails(
                    Status.Code.UNAVAILABLE,
                    () -> service.stub.watchCamera(EMPTY).next());
            ManagedChannel stranger = Channels.open(service.address, Credential.of(Credential.Link.VISION, home));
            assertFails(
                    Status.Code.UNAUTHENTICATED,
                    () -> ArmGrpc.newBlockingStub(stranger).stop(EMPTY));
            stranger.shutdownNow();

            assertThat(service.stub.listHardware(EMPTY).getBoardsList())
                    .noneMatch(choice -> choice.getAddress().equals(device));
            var choice = HardwareChoice.newBuilder().setAddress(device).build();
            assertThat(service.stub.useBoard(choice).getState()).isEqualTo(State.READY);
            assertFails(Status.Code.FAILED_PRECONDITION, service, service.strokeTo(1, 1));
            service.anchor();

            Stroke.Builder tap = service.strokeTo(1, 1).setTap(TAP);
            assertThat(service.stub.runStroke(tap.build()).getEndedClockMs())
                    .isBetween(
                            fresh.getClockMs() + 300,
                            service.stub.getStatus(EMPTY).getClockMs());
            assertFails(Status.Code.ALREADY_EXISTS, service, tap);
            assertFails(Status.Code.OUT_OF_RANGE, service, service.strokeTo(300, 0));
            assertFails(Status.Code.INVALID_ARGUMENT, service, service.strokeTo(Double.NaN, 0));
            assertFails(
                    Status.Code.INVALID_ARGUMENT,
                    service,
                    service.strokeTo(1, 1).setSlide(Slide.newBuilder().setSpeedMmPerS(50)));
            assertThat(pins.duties()).containsExactly(1000, 0);

            try (var second = new ArmProcess(home, device)) {
                assertThat(second.awaitStatus(status -> status.getBoard().getState() == State.FAILED)
                                .getBoard()
                                .getDetail())
                        .contains("is busy");
            }
        }
    }

    @Test
    @Execution(ExecutionMode.CONCURRENT)
    void aCancellationAStopAndAShutdownEachCutAStrokeShort() throws IOException {
        try (var service = new ArmProcess(home, device)) {
            service.anchor();
            var cancelled = begin(service, service.strokeTo(150, 0).setTap(TAP));
            PATIENTLY.until(() -> pins.position().x() > 0);
            cancelled.cancel(true);
            // Long enough to be under way when the cancelled stroke ends, on the same connection.
            service.stub.runStroke(service.strokeTo(20, 0).build());
            assertThat(pins.duties()).isEmpty();

            var stopped = begin(service, service.strokeTo(149, 0).setPress(LONG_PRESS));
            PATIENTLY.until(() -> pins.duties().equals(List.of(1000, 750)));
            service.stub.stop(EMPTY);
            assertFails(Status.Code.ABORTED, stopped::get);
            service.anchor();
            assertThat(pins.msAfterSwitch(1)).isLessThan(LONG_PRESS.getHoldMs());
            assertFails(Status.Code.FAILED_PRECONDITION, service, service.strokeTo(1, 0));
            service.stub.resume(EMPTY);

            var interrupted = begin(service, service.strokeTo(0, 0).setPress(LONG_PRESS));
            PATIENTLY.until(() -> pins.duties().size() == 5);
            service.process.toHandle().destroy();
            PATIENTLY.until(() -> interrupted.isDone()
                    && !service.process.isAlive()
                    && pins.duties().size() == 6);
            assertThat(pins.msAfterSwitch(4)).isLessThan(LONG_PRESS.getHoldMs());
            assertThat(service.log()).doesNotContain("Exception");
        }
    }

    @Test
    void aStopThatTheBoardDoesNotAnswerFails() throws IOException {
        try (var service = new ArmProcess(home, device)) {
            service.anchor();
            board.inject("board-silent");
            assertThatThrownBy(() -> service.stub.stop(EMPTY)).hasMessageContaining("SWITCH OFF");
            assertThat(service.stub.getStatus(EMPTY).getStopped()).isTrue();
        }
    }

    @Test
    void aStopOutlivesARestart() throws IOException {
        try (var service = new ArmProcess(home, device)) {
            service.anchor();
            service.stub.stop(EMPTY);
        }
        try (var service = new ArmProcess(home, device)) {
            service.anchor();
            assertFails(Status.Code.FAILED_PRECONDITION, service, service.strokeTo(1, 0));
            service.stub.resume(EMPTY);
            service.stub.runStroke(service.strokeTo(1, 0).build());
        }
    }

    @Test
    void framesAreStampedOnTheStatusClockAndSkippedForASlowReader() throws IOException {
        try (var camera = new NoisyCamera();
                var service = new ArmProcess(home, device)) {
            long before = service.awaitStatus(status -> true).getClockMs();
            var choice =
                    HardwareChoice.newBuilder().setAddress(camera.address()).build();
            assertThat(service.stub.useCamera(choice).getState()).isEqualTo(State.READY);
            // A reader that stalls holds up the other calls on its connection, so it has its own.
            var slowLink = Channels.open(service.address, Credential.of(Credential.Link.ARM, home));
            Iterator<CameraFrame> frames = ArmGrpc.newBlockingStub(slowLink).watchCamera(EMPTY);
            assertThat(frames.next().getClockMs())
                    .isBetween(before, service.stub.getStatus(EMPTY).getClockMs());

            int sent = camera.framesSent();
            PATIENTLY.until(() -> camera.framesSent() > sent + 100);
            long resumed = service.stub.getStatus(EMPTY).getClockMs();
            int stale = 0;
            while (frames.next().getClockMs() < resumed) {
                stale++;
            }
            slowLink.shutdownNow();
            assertThat(stale).isLessThan(15);
        }
    }

    @Test
    void aMisspeltSettingIsOneLine() throws IOException {
        Files.writeString(home.resolve("config.toml"), "[arm]\nprot = \"x\"\n");
        try (var service = new ArmProcess(home, device)) {
            PATIENTLY.until(() -> !service.process.isAlive());
            assertThat(service.process.exitValue()).isEqualTo(1);
            assertThat(service.log()).hasLineCount(1).contains("arm.port");
        }
    }

    private static ListenableFuture<StrokeResult> begin(ArmProcess service, Stroke.Builder stroke) {
        return ArmGrpc.newFutureStub(service.channel).runStroke(stroke.build());
    }

    private static void assertFails(Status.Code code, ArmProcess service, Stroke.Builder stroke) {
        assertFails(code, () -> service.stub.runStroke(stroke.build()));
    }

    private static void assertFails(Status.Code code, ThrowingCallable call) {
        assertThatThrownBy(call).extracting(Status::fromThrowable).satisfies(status -> {
            assertThat(status.getCode()).isEqualTo(code);
            assertThat(status.getDescription()).isNotBlank();
        });
    }
}
