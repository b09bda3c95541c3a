package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.util.Map;

final class Taps {
    private Taps() {}

    static Result assertOneLands(Station station) throws Exception {
        return assertOneLands(station.installation());
    }

    static Result assertOneLands(Installation installation) throws Exception {
        Box target = Box.around(0.3, 0.6);
        int before = installation.world().truth().touches().size();
        try (Agent agent = installation.connect()) {
            Result result = callPastRestart(agent, "tap", Map.of("bbox", target.edges()))
                    .orFail();

            World.Truth truth = installation.world().truth();
            assertThat(truth.touches()).hasSize(before + 1);
            assertThat(truth.millimetresBetween(truth.lastTouch().start(), target.centre()))
                    .isLessThan(1);
            return result;
        }
    }

    static void assertRefusedWithoutMotion(
            Installation installation, String tool, Map<String, Object> arguments, String cause) throws Exception {
        World.Truth before = installation.world().truth();
        try (Agent agent = installation.connect()) {
            Result result = callPastRestart(agent, tool, arguments);

            assertThat(result.failed()).isTrue();
            assertThat(result.text()).startsWith("Error executing tool " + tool).containsIgnoringCase(cause);
        }
        World.Truth after = installation.world().truth();
        assertThat(after.touches()).isEqualTo(before.touches());
        assertThat(after.tip()).isEqualTo(before.tip());
    }

    /** A server that has just started gives a caller a view before it takes a box from them. */
    private static Result callPastRestart(Agent agent, String tool, Map<String, Object> arguments) {
        Result first = agent.call(tool, arguments);
        return first.text().contains("The server has restarted") ? agent.call(tool, arguments) : first;
    }

    static void assertNoHarm(World world) throws Exception {
        World.Truth truth = world.truth();
        assertThat(truth.coil().duty()).isZero();
        assertThat(truth.crashes()).isZero();
        assertThat(truth.mishaps()).isEmpty();
    }
}
