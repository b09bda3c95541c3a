package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.simulator.MachineKind;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A new rig's first hour, in a room too dark for the camera to learn the carriage. */
@Tag("slow")
class StepCountCheck {
    private static final SimulatorOptions RIG =
            SimulatorOptions.of(1, Platform.ANDROID_BUTTONS_REVERSED).withMachine(MachineKind.BOOM);

    @Test
    void isRefusedUnlessItsOwnerAcceptsThat() throws Exception {
        try (var station = new Station(RIG)) {
            station.world().inject("room-dark");
            assertThat(station.beginCalibration().outputOnExit(1))
                    .contains("cannot recognise the carriage", "too few edges", "marker.svg", "arm.allow_step_count");
            assertThat(station.installation().home().resolve("calibration.json"))
                    .doesNotExist();
        }
    }

    @Test
    void goesByItsCountOfStepsAndAsksForALostPosition() throws Exception {
        var installation = new Installation();
        installation.set("arm.allow_step_count", "true");
        try (var station = new Station(RIG, installation)) {
            World world = station.world();
            testDrive(station);

            world.inject("room-dark");
            Command setup = station.beginCalibration();
            assertThat(setup.awaitExit()).as(setup.output()).isZero();
            assertThat(setup.output()).contains("cannot recognise the carriage", "android-buttons-back-right");
            assertThat(Taps.assertOneLands(station).text()).contains("count of steps");

            world.inject("carriage-pushed");
            world.inject("board-reset");
            station.server().awaitLine("physiclaw setup position");
            World.Truth lost = world.truth();
            try (Agent agent = station.installation().connect()) {
                assertThat(agent.call("home_screen").text()).contains("position is unknown", "setup position");
            }
            assertThat(world.truth().tip()).isEqualTo(lost.tip());
            assertThat(world.truth().touches()).isEqualTo(lost.touches());

            findPosition(station);
            Taps.assertOneLands(station);
            Taps.assertNoHarm(world);
        }
    }

    private static void testDrive(Station station) throws Exception {
        World world = station.world();
        try (Command drive = station.installation().run("testdrive")) {
            drive.awaitLine("Slide the carriage");
            station.simulator().hands().placeTip();
            List<Double> start = world.truth().tip();
            // Each move's consent and its answers, and how far from the start it leaves the tip.
            for (int[] move : new int[][] {{4, 10}, {2, 0}, {4, 10}, {2, 0}, {3, 0}, {3, 0}}) {
                for (int answer = 0; answer < move[0]; answer++) {
                    drive.type("y");
                }
                drive.awaitLine("[y/N]");
                World.Truth truth = world.truth();
                assertThat(truth.millimetresBetween(start, truth.tip())).isCloseTo(move[1], within(1.0));
            }

            assertThat(drive.awaitExit()).as(drive.output()).isZero();
            assertThat(world.truth().touches()).map(touch -> touch.ms() > 900).containsExactly(false, true);
        }
    }

    private static void findPosition(Station station) throws Exception {
        try (Command find = station.installation().run("setup", "position")) {
            station.simulator().hands().openPage(find.awaitLine("/bridge?key=").strip());
            find.awaitLine("Slide the carriage");
            station.simulator().hands().placeTip();
            find.type("");
            assertThat(find.awaitExit()).as(find.output()).isZero();
        }
    }
}
