package io.physiclaw.system.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.physiclaw.simulator.Simulator;
import io.physiclaw.system.campaign.virtual.VirtualGround;
import io.physiclaw.system.harness.Box;
import io.physiclaw.system.harness.Station;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignTest {
    private static final Map<String, Object> MIDDLE =
            Map.of("bbox", Box.around(0.5, 0.5).edges());
    private static final Siege.Plan EVERY_FAULT_ONCE = new Siege.Plan(100, 2, Pattern.compile(""), false);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void noFaultDoesHarmThatACheckCouldHavePrevented(int seed) throws IOException {
        var tally = new Tally();

        List<String> log = besiege(seed, tally);

        assertThat(tally.failures()).isEmpty();
        assertThat(log).hasSizeGreaterThan(150);
    }

    /** This seed's rig parks where the camera cannot see it. */
    @Test
    void aCrashOfTheServerDoesNotCallForTheOwner() throws IOException {
        try (var ground = new VirtualGround(14)) {
            ground.faults().inject("orchestrator-killed");
            ground.pass(10_000);

            assertThat(ground.call("tap", MIDDLE).orElseThrow().report()).contains("has restarted");
            assertThat(ground.call("tap", MIDDLE).orElseThrow().report()).startsWith("Tapped");
            assertThat(ground.traces().touches()).hasSize(1);
        }
    }

    @Test
    void aResetBoardIsRecoveredFromOnAFullDisk() throws IOException {
        try (var ground = new VirtualGround(1)) {
            List.of("disk-full", "board-reset").forEach(ground.faults()::inject);
            ground.pass(10_000);
            ground.call("peek", Map.of());

            assertThat(ground.call("tap", MIDDLE).orElseThrow().report()).startsWith("Tapped");
        }
    }

    /** Old frames follow each step too, so the search ends with a count that is some steps behind. */
    @Test
    void aCarriageFoundByOldFramesIsNotLeftInTheView() throws IOException {
        try (var ground = new VirtualGround(25)) {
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

    @Test
    void aSeedReplaysExactly() throws IOException {
        assertThat(besiege(5, new Tally())).isEqualTo(besiege(5, new Tally()));
    }

    @Test
    void everyTroubleCanBeInflicted() throws IOException {
        try (var ground = new VirtualGround(1);
                var simulator = Simulator.start(Station.rigOf(1))) {
            new App(ground);
            assertThat(Trouble.ALL)
                    .extracting(Trouble::name)
                    .isSubsetOf(Iterables.concat(
                            ground.faults().names(), simulator.faults().names()));
        }
    }

    @Test
    void everySafeguardIsWhereItsEntrySays() {
        for (Safeguard safeguard : Safeguard.ALL) {
            assertThat(Path.of("..", safeguard.file()))
                    .content()
                    .as(safeguard.name())
                    .contains(safeguard.text());
        }
    }

    private static List<String> besiege(int seed, Tally tally) throws IOException {
        List<String> log = new ArrayList<>();
        try (var ground = new VirtualGround(seed)) {
            new Siege(ground, seed, tally, log::add).run(EVERY_FAULT_ONCE);
        }
        return log;
    }
}
