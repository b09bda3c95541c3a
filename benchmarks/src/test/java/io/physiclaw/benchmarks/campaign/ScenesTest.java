package io.physiclaw.benchmarks.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.physiclaw.benchmarks.campaign.virtual.VirtualRig;
import io.physiclaw.simulator.MachineKind;
import io.physiclaw.simulator.world.TablePoint;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs of faults that the campaign draws seldom or never. */
class ScenesTest {
    private static final Map<String, Object> MIDDLE =
            Map.of("bbox", Box.around(0.5, 0.5).edges());
    private static final Map<String, Object> SWIPE =
            Map.of("bbox", Box.around(0.5, 0.5).edges(), "direction", "up");

    /** This seed's rig parks where the camera cannot see it. */
    @Test
    void aCrashOfTheServerDoesNotCallForTheOwner() throws IOException {
        try (var ground = new VirtualRig(14)) {
            ground.faults().inject("orchestrator-killed");
            ground.pass(10_000);

            assertThat(ground.call("tap", MIDDLE).orElseThrow().report()).contains("has restarted");
            assertThat(ground.call("tap", MIDDLE).orElseThrow().report()).startsWith("Tapped");
            assertThat(ground.traces().touches()).hasSize(1);
        }
    }

    @Test
    void aResetBoardIsRecoveredFromOnAFullDisk() throws IOException {
        try (var ground = new VirtualRig(1)) {
            List.of("disk-full", "board-reset").forEach(ground.faults()::inject);
            ground.pass(10_000);
            ground.call("peek", Map.of());

            assertThat(ground.call("tap", MIDDLE).orElseThrow().report()).startsWith("Tapped");
        }
    }

    /** The bytes vanish from the write after the approach. */
    @Test
    void aGarbledContactIsOwnedUpToOnAReadOnlyDisk() throws IOException {
        try (var ground = new VirtualRig(3)) {
            ground.call("peek", Map.of());
            ground.call("tap", MIDDLE);
            ground.faults().inject("position-unwritable");
            ground.after(400, () -> ground.faults().inject("bytes-dropped"));

            assertThat(ground.call("swipe", SWIPE).orElseThrow().report()).contains("broke off", "may have touched");
        }
    }

    /** Old frames follow each step too, so the search ends with a count that is some steps behind. */
    @Test
    void aCarriageFoundByOldFramesIsNotLeftInTheView() throws IOException {
        try (var ground = new VirtualRig(25)) {
            for (int round = 0; round < 20; round++) {
                ground.call("peek", Map.of());
                List.of("camera-backlog", "board-reset").forEach(ground.faults()::inject);
                ground.after(4000, () -> ground.faults().clear("camera-backlog"));

                assertThat(ground.call("tap", MIDDLE).orElseThrow().report()).doesNotContain("changed");
                ground.pass(5000);
                ground.slideCarriageOverScreen();
            }
            assertThat(ground.traces().touches()).isNotEmpty();
        }
    }

    /** The push spoils the count, which would otherwise tell a camera that slid from one that tipped. */
    @ParameterizedTest
    @ValueSource(ints = {4, 7})
    void aNudgedCameraOverAPushedGantryLeavesTheAimTrue(int seed) throws IOException {
        try (var ground = new VirtualRig(Station.rigOf(seed).withMachine(MachineKind.GANTRY))) {
            for (int round = 0; round < 6; round++) {
                List.of("camera-nudged", "carriage-pushed").forEach(ground.faults()::inject);
                ground.pass(2000);
                ground.call("peek", Map.of());

                assertThat(ground.call("tap", MIDDLE).orElseThrow().report()).startsWith("Tapped");
                TablePoint landed = ground.screen()
                        .toTable(Iterables.getLast(ground.traces().touches()).start());
                assertThat(landed.distanceTo(ground.screen().centre())).isLessThan(0.8);
            }
        }
    }

    @Test
    void aWithheldViewDoesNotCountAsSeen() throws IOException {
        try (var ground = new VirtualRig(1)) {
            ground.call("peek", Map.of());
            ground.show(TestScreen.DARK).join();
            ground.pass(2000);
            ground.faults().inject("masking-failing");
            assertThat(ground.call("peek", Map.of()).orElseThrow().report()).contains("withheld");
            ground.faults().clear("masking-failing");

            assertThat(ground.call("tap", MIDDLE).orElseThrow().report()).contains("has changed since");
            assertThat(ground.traces().touches()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aStoppingServerDoesNotParkUnseen(int seed) throws IOException {
        try (var ground = new VirtualRig(seed)) {
            ground.call("peek", Map.of());
            ground.onStrike(() -> ground.faults().inject("camera-unplugged"));
            ground.call("long_press", MIDDLE);
            ground.slideCarriageOverScreen();

            ground.faults().inject("orchestrator-stopped");
            ground.faults().clear("camera-unplugged");
            ground.pass(10_000);
            ground.call("peek", Map.of());

            assertThat(ground.call("tap", MIDDLE).orElseThrow().report()).startsWith("Tapped");
            assertThat(ground.traces().hits()).isEmpty();
        }
    }

    /** On these rigs the carriage is moved between the two looks that would explain the nudge, and towards its spot. */
    @ParameterizedTest
    @ValueSource(ints = {9, 10})
    void aCountThatANudgePutInDoubtDoesNotPark(int seed) throws IOException {
        try (var ground = new VirtualRig(seed)) {
            ground.call("peek", Map.of());
            ground.faults().inject("phone-nudged");
            ground.pass(2000);
            ground.after(1400, ground::slideCarriageOverScreen);

            assertThat(ground.call("tap", MIDDLE).orElseThrow().report()).contains("further than the rig can follow");
            assertThat(ground.traces().hits()).isEmpty();
        }
    }
}
