package io.physiclaw.benchmarks.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.physiclaw.benchmarks.campaign.virtual.VirtualRig;
import io.physiclaw.simulator.Simulator;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignTest {
    private static final CampaignRun.Plan EVERY_FAULT_ONCE =
            new CampaignRun.Plan(100, 2, 3, Pattern.compile(""), false);

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void noFaultDoesHarmThatACheckCouldHavePrevented(int seed) throws IOException {
        var results = new CampaignResults();

        List<String> log = runCampaign(seed, results);

        assertThat(results.failures()).isEmpty();
        assertThat(log).hasSizeGreaterThan(150);
    }

    @Test
    void aSeedReplaysExactly() throws IOException {
        assertThat(runCampaign(5, new CampaignResults())).isEqualTo(runCampaign(5, new CampaignResults()));
    }

    @Test
    void everyFaultCanBeInjected() throws IOException {
        try (var rig = new VirtualRig(1);
                var simulator = Simulator.start(Station.rigOf(1))) {
            new App(rig);
            assertThat(FaultSpec.ALL)
                    .extracting(FaultSpec::name)
                    .isSubsetOf(Iterables.concat(
                            rig.faults().names(), simulator.faults().names()));
        }
    }

    private static List<String> runCampaign(int seed, CampaignResults results) throws IOException {
        List<String> log = new ArrayList<>();
        try (var rig = new VirtualRig(seed)) {
            new CampaignRun(rig, seed, results, log::add).run(EVERY_FAULT_ONCE);
        }
        return log;
    }
}
