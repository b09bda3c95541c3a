package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.firmware.UsbCable;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What an owner does to a calibrated rig. Its board is behind a link, and its navigation is overruled. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("slow")
class UpkeepCheck {
    private Station station;
    private Installation installation;
    private World world;
    private Path link;
    private UsbCable cable;
    private Command server;

    @BeforeAll
    void start() throws Exception {
        station = Station.calibrated(SimulatorOptions.of(1, Platform.ANDROID));
        installation = station.installation();
        world = station.world();
        station.server().close();

        link = installation.home().resolve("usb-plotter");
        cable = new UsbCable(link);
        cable.plugInto(station.simulator().armPort());
        installation.set("arm.port", link.toString());
        installation.set("phone.navigation", "android-buttons-back-right");
        server = installation.run("server");
        server.awaitLine("Ready:");
    }

    @AfterEach
    void theRigCameToNoHarm() throws Exception {
        Taps.assertNoHarm(world);
    }

    @AfterAll
    void stop() throws Exception {
        server.close();
        cable.unplug();
        station.close();
    }

    @Test
    void theSettingOverrulesTheNavigationThatCalibrationSaw() throws Exception {
        try (Agent agent = installation.connect()) {
            agent.call("go_back");
        }

        assertThat(new Box(0.7, 0.95, 0.85, 1)
                        .contains(world.truth().lastTouch().start()))
                .isTrue();
        assertThat(installation.home().resolve("calibration.json")).content().contains("ANDROID_GESTURES");
    }

    @Test
    void aRepluggedCameraAndABoardUnderANewNameRecoverUnaided() throws Exception {
        Path oldName = link.toRealPath();
        var replugged = new UsbCable(link);
        List<World.Touch> before = world.truth().touches();
        cable.unplug();
        world.inject("camera-unplugged");
        server.awaitLine("There is no serial port");
        try (Agent agent = installation.connect()) {
            assertThat(agent.call("home_screen").failed()).isTrue();
            assertThat(world.truth().touches()).isEqualTo(before);

            world.inject("board-reset");
            world.inject("carriage-pushed");
            cable = replugged;
            cable.plugInto(station.simulator().armPort());
            world.clear("camera-unplugged");
        }
        await().atMost(Duration.ofMinutes(1))
                .until(() -> installation.run("status").awaitExit() == 0);

        assertThat(link.toRealPath()).isNotEqualTo(oldName);
        Taps.assertOneLands(station);
    }

    @Test
    void aTestDriveLeavesThePositionToBeFoundAgain() throws Exception {
        try (Command drive = installation.run("testdrive")) {
            drive.awaitLine("Slide the carriage");
            station.simulator().hands().placeTip();
            drive.type("");
            drive.type("n");
            assertThat(drive.awaitExit()).isOne();
        }

        assertThat(installation.home().resolve("position.json")).doesNotExist();
        Taps.assertOneLands(station);
    }

    @Test
    void theSelfTestMeasuresEachGestureAndReportsNoSecret() throws Exception {
        int before = world.truth().touches().size();

        String report = selfTest(() -> {});

        assertThat(world.truth().touches()).as(report).hasSize(before + 6);
        assertThat(world.truth().screen()).isEqualTo("browser");
        assertThat(report)
                .containsPattern("Camera lag .* \\d+ ms")
                .containsPattern("(?s)Tap +ok.*Double tap +ok.*Long press +ok.*Slow swipe +ok.*Fast swipe +ok")
                .containsPattern("Aim +ok +6 contacts")
                .doesNotContain(
                        installation.home().toString(),
                        Installation.ROOT.toString(),
                        "127.0.0.1",
                        Files.readString(installation.home().resolve("credentials/bridge"))
                                .strip());
    }

    @Test
    void theSelfTestTouchesNothingOnceThePageHasLeft() throws Exception {
        List<World.Touch> before = world.truth().touches();

        String report = selfTest(station.simulator().hands()::goHome);

        assertThat(report).contains("self-test FAILED").doesNotContain("reloaded");
        assertThat(world.truth().touches()).isEqualTo(before);
    }

    private String selfTest(Runnable beforeTheFirstTouch) throws Exception {
        Path report = installation.home().resolve("report.txt");
        try (Command test = installation.run("selftest", "--report", report.toString())) {
            station.simulator().hands().openPage(test.awaitLine("/bridge?key=").strip());
            test.awaitLine("A page of");
            beforeTheFirstTouch.run();
            test.awaitExit();
        }
        return Files.readString(report);
    }
}
