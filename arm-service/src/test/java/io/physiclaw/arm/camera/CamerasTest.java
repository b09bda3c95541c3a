package io.physiclaw.arm.camera;

import static io.physiclaw.arm.camera.Watcher.await;
import static io.physiclaw.arm.camera.Watcher.awaitState;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.grpc.Status;
import io.physiclaw.arm.camera.FakeCameras.Condition;
import io.physiclaw.proto.arm.DeviceStatus.State;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.api.parallel.ResourceLock;

@Execution(ExecutionMode.CONCURRENT)
@ResourceLock(CamerasTest.LOG)
class CamerasTest {
    /** One test counts the lines that the cameras log. */
    static final String LOG = "the cameras' log";

    private final FakeCameras rig = new FakeCameras();
    private final Logger log = Logger.getLogger(Cameras.class.getName());
    private Cameras cameras;

    @TempDir
    Path state;

    @AfterEach
    void stop() {
        log.setFilter(null);
        rig.condition = Condition.LIVE;
        cameras.close();
        await().until(() -> rig.openSources.get() == 0);
    }

    @Test
    void asksForSetUpUntilACameraIsChosenAndThenRemembersItsLastingName() {
        restart(Optional.empty());
        assertThat(cameras.status().getState()).isEqualTo(State.NOT_CHOSEN);
        assertThat(Watcher.of(cameras).awaitEnding().getDescription()).contains("setup hardware");
        assertThatThrownBy(() -> cameras.hold(16, false)).hasMessageContaining("setup hardware");

        assertThat(cameras.use("1").getState()).isEqualTo(State.READY);
        restart(Optional.empty());

        awaitState(cameras, State.READY);
        assertThat(cameras.status().getDetail()).isEqualTo("/dev/v4l/by-id/one, 1920 x 1080");
    }

    @Test
    void goesBackToTheChosenCameraWhenAnotherDoesNotAnswer() {
        restart(Optional.empty());
        cameras.use("0");

        assertThat(cameras.use("7").getDetail()).contains("7 is missing");

        awaitState(cameras, State.READY);
        assertThat(cameras.status().getDetail()).startsWith("0,");
    }

    @Test
    void theSettingsWinAndDoNotInheritAnotherCamerasHold() {
        restart(Optional.empty());
        cameras.use("1");
        cameras.hold(16, false);

        startReady();

        assertThat(cameras.status().getDetail()).startsWith("0,");
        assertThat(cameras.status().getFixedBySettings()).isTrue();
        assertThat(rig.held).isEmpty();
        assertThatThrownBy(() -> cameras.use("1")).hasMessageContaining("camera.source");
    }

    @Test
    void namesACorruptFile() throws IOException {
        Files.writeString(state.resolve("camera.json"), "{\"version\": 1, \"chos");

        restart(Optional.empty());

        assertThat(cameras.status().getState()).isEqualTo(State.FAILED);
        assertThat(cameras.status().getDetail()).contains("camera.json is corrupt", "Delete it");
    }

    @Test
    void readsNonStopButEncodesOnlyForAWatcherWhoCanTakeAFrame() {
        startReady();
        var slow = new Watcher();
        slow.ready = false;
        cameras.watch(slow);
        awaitMoreReads();
        assertThat(rig.encodings).hasValue(0);

        rig.clockMs.set(500);
        awaitMoreReads();
        slow.ready = true;
        slow.awaitMoreFrames();
        assertThat(slow.frames).allMatch(frame -> frame.getClockMs() >= 370 && frame.getClockMs() <= 500);

        var other = Watcher.of(cameras);
        slow.cancel.run();
        other.awaitMoreFrames();
        int seen = slow.frames.size();
        other.awaitMoreFrames();
        assertThat(slow.frames).hasSize(seen);
    }

    @Test
    void aFrozenCameraSendsNothingEvenAfterReopening() {
        rig.condition = Condition.FROZEN;
        restart(Optional.of("0"));
        var watcher = Watcher.of(cameras);
        for (int step = 0; step < 3; step++) {
            awaitMoreReads();
            rig.clockMs.addAndGet(1000);
        }

        assertThat(watcher.awaitEnding().getCode()).isEqualTo(Status.Code.UNAVAILABLE);
        assertThat(watcher.ending.getDescription()).contains("is frozen");
        assertThat(watcher.frames).isEmpty();
        await().until(() -> rig.attempts.get() == 2);
        awaitMoreReads();
        assertThat(cameras.status().getDetail()).contains("is frozen");

        rig.condition = Condition.LIVE;
        awaitState(cameras, State.READY);
    }

    @Test
    void aHungReadIsReportedAndTiesUpOnlyAFewThreads() {
        startReady();
        var watcher = Watcher.of(cameras);

        rig.condition = Condition.HUNG;
        await().until(() -> {
            rig.clockMs.addAndGet(3000);
            return cameras.status().getDetail().contains("hangs");
        });

        assertThat(watcher.ending.getDescription()).contains("is silent");
        assertThat(rig.openSources).hasValue(3);
        rig.condition = Condition.LIVE;
        awaitState(cameras, State.READY);
        await().until(() -> rig.openSources.get() == 1);
    }

    @Test
    void theFirstReleasesFileOpensWithItsHold() throws IOException {
        Files.writeString(state.resolve("camera.json"), """
                {"version": 1, "chosen": "0", "heldCamera": "0", "hold": {"exposureMs": 8.0, "focus": 40.0}}""");

        startReady();

        assertThat(rig.held).contains(new ExposureHold(8, Optional.of(40.0), Optional.empty(), Optional.empty()));
    }

    @Test
    void theFocusCanBeGivenBackWhileTheExposureStaysHeld() {
        startReady();
        cameras.hold(16, false);

        cameras.hold(16, true);

        assertThat(rig.held).contains(new ExposureHold(16, Optional.empty(), Optional.of(6500), Optional.empty()));
    }

    @Test
    void recoversWithItsHoldAndLogsTheLossOnce() {
        startReady();
        assertThat(cameras.hold(16, false)).isTrue();
        List<Level> logged = new CopyOnWriteArrayList<>();
        log.setFilter(entry -> logged.add(entry.getLevel()));

        rig.condition = Condition.UNPLUGGED;
        await().until(() -> rig.attempts.get() >= 3);
        assertThat(Watcher.of(cameras).awaitEnding().getDescription()).contains("is missing");
        rig.condition = Condition.LIVE;
        awaitState(cameras, State.READY);

        assertThat(rig.held).contains(new ExposureHold(16, Optional.of(40.0), Optional.of(6500), Optional.empty()));
        assertThat(logged).containsExactly(Level.WARNING, Level.INFO);
    }

    @Test
    void keepsTheFocusThroughNewExposuresAndRestartsUntilReleased() {
        startReady();
        cameras.hold(16, false);
        rig.lensPosition = 99;
        cameras.hold(8, false);
        rig.held = Optional.empty();

        startReady();
        assertThat(rig.held).contains(new ExposureHold(8, Optional.of(40.0), Optional.of(6500), Optional.empty()));
        assertThatThrownBy(() -> cameras.hold(Double.NaN, false)).hasMessageContaining("from 0.1 to 250");

        cameras.release();
        await().until(() -> rig.held.isEmpty());
        startReady();
        assertThat(rig.held).isEmpty();
    }

    private void startReady() {
        restart(Optional.of("0"));
        awaitState(cameras, State.READY);
    }

    private void restart(Optional<String> setting) {
        if (cameras != null) {
            cameras.close();
        }
        cameras = Cameras.start(setting, state, rig.clockMs::get, rig);
    }

    private void awaitMoreReads() {
        int before = rig.reads.get();
        await().until(() -> rig.reads.get() > before + 3);
    }
}
