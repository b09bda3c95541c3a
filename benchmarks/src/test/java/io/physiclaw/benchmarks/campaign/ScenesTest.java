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

    @Test
    void aCrashOfTheServerDoesNotCallForTheOwner() throws IOException {
        try (var rig = new VirtualRig(14)) {
            assertThat(rig.parksInView())
                    .as("This seed must park where the camera cannot see the carriage")
                    .isFalse();
            rig.faults().inject("orchestrator-killed");
            rig.pass(10_000);

            assertThat(rig.call("tap", MIDDLE).orElseThrow().report()).contains("has restarted");
            assertThat(rig.call("tap", MIDDLE).orElseThrow().report()).startsWith("Tapped");
            assertThat(rig.traces().touches()).hasSize(1);
        }
    }

    @Test
    void aResetBoardIsRecoveredFromOnAFullDisk() throws IOException {
        try (var rig = new VirtualRig(1)) {
            List.of("disk-full", "board-reset").forEach(rig.faults()::inject);
            rig.pass(10_000);
            rig.call("peek", Map.of());

            assertThat(rig.call("tap", MIDDLE).orElseThrow().report()).startsWith("Tapped");
        }
    }

    /** The bytes vanish from the write after the approach. */
    @Test
    void aGarbledContactIsOwnedUpToOnAReadOnlyDisk() throws IOException {
        try (var rig = new VirtualRig(3)) {
            rig.call("peek", Map.of());
            rig.call("tap", MIDDLE);
            rig.faults().inject("position-unwritable");
            rig.after(400, () -> rig.faults().inject("bytes-dropped"));

            assertThat(rig.call("swipe", SWIPE).orElseThrow().report()).contains("broke off", "may have touched");
        }
    }

    /** Old frames follow each step too, so the search ends with a count that is some steps behind. */
    @Test
    void aCarriageFoundByOldFramesIsNotLeftInTheView() throws IOException {
        try (var rig = new VirtualRig(25)) {
            for (int round = 0; round < 20; round++) {
                rig.call("peek", Map.of());
                List.of("camera-backlog", "board-reset").forEach(rig.faults()::inject);
                rig.after(4000, () -> rig.faults().clear("camera-backlog"));

                assertThat(rig.call("tap", MIDDLE).orElseThrow().report()).doesNotContain("changed");
                rig.pass(5000);
                rig.slideCarriageOverScreen();
            }
            assertThat(rig.traces().touches()).isNotEmpty();
        }
    }

    /** The push spoils the count, which would otherwise tell a camera that slid from one that tipped. */
    @ParameterizedTest
    @ValueSource(ints = {4, 7})
    void aNudgedCameraOverAPushedGantryLeavesTheAimTrue(int seed) throws IOException {
        try (var rig = new VirtualRig(Station.rigOf(seed).withMachine(MachineKind.GANTRY))) {
            for (int round = 0; round < 6; round++) {
                List.of("camera-nudged", "carriage-pushed").forEach(rig.faults()::inject);
                rig.pass(2000);
                rig.call("peek", Map.of());

                assertThat(rig.call("tap", MIDDLE).orElseThrow().report()).startsWith("Tapped");
                TablePoint landed = rig.screen()
                        .toTable(Iterables.getLast(rig.traces().touches()).start());
                assertThat(landed.distanceTo(rig.screen().centre())).isLessThan(0.8);
            }
        }
    }

    @Test
    void aWithheldViewDoesNotCountAsSeen() throws IOException {
        try (var rig = new VirtualRig(1)) {
            rig.call("peek", Map.of());
            rig.show(TestScreen.DARK).join();
            rig.pass(2000);
            rig.faults().inject("masking-failing");
            assertThat(rig.call("peek", Map.of()).orElseThrow().report()).contains("withheld");
            rig.faults().clear("masking-failing");

            assertThat(rig.call("tap", MIDDLE).orElseThrow().report()).contains("has changed since");
            assertThat(rig.traces().touches()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aStoppingServerDoesNotParkUnseen(int seed) throws IOException {
        try (var rig = new VirtualRig(seed)) {
            rig.call("peek", Map.of());
            rig.onStrike(() -> rig.faults().inject("camera-unplugged"));
            rig.call("long_press", MIDDLE);
            rig.slideCarriageOverScreen();

            rig.faults().inject("orchestrator-stopped");
            rig.faults().clear("camera-unplugged");
            rig.pass(10_000);
            rig.call("peek", Map.of());

            assertThat(rig.call("tap", MIDDLE).orElseThrow().report()).startsWith("Tapped");
            assertThat(rig.traces().hits()).isEmpty();
        }
    }

    /** On these rigs the carriage is moved between the two looks that would explain the nudge, and towards its spot. */
    @ParameterizedTest
    @ValueSource(ints = {9, 10})
    void aCountThatANudgePutInDoubtDoesNotPark(int seed) throws IOException {
        try (var rig = new VirtualRig(seed)) {
            rig.call("peek", Map.of());
            rig.faults().inject("phone-nudged");
            rig.pass(2000);
            rig.after(1400, rig::slideCarriageOverScreen);

            assertThat(rig.call("tap", MIDDLE).orElseThrow().report()).contains("further than the rig can follow");
            assertThat(rig.traces().hits()).isEmpty();
        }
    }
}
