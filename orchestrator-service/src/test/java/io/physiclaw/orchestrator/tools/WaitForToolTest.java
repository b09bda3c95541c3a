package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.grpc.Context;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WaitForToolTest extends RigTestBase {
    @Test
    void stillnessOutlastsAPauseInLoading() {
        countUpTo(5, 900);

        ToolResponse response = rig.call("wait_for", "{\"state\": \"still\"}");

        assertThat(response.report()).isEqualTo("The screen is still.");
        assertThat(response.listing()).contains("Part 5");
    }

    @Test
    void aScreenThatKeepsChangingIsNotStill() {
        countUpTo(100, 700);

        ToolResponse response = rig.call("wait_for", "{\"state\": \"still\", \"timeout_s\": 5}");

        assertThat(response.failed()).isTrue();
        assertThat(response.report()).startsWith("The screen was not seen to be still within");
    }

    @Test
    void aStillScreenIsStillWithinTheShortestTimeout() {
        assertThat(rig.call("wait_for", "{\"state\": \"still\", \"timeout_s\": 1}")
                        .failed())
                .isFalse();
    }

    @Test
    void textComesAndGoes() {
        countUpTo(5, 900);

        assertThat(rig.call("wait_for", "{\"text\": \"Part 2\"}").report()).isEqualTo("\"Part 2\" is present.");
        assertThat(rig.call("wait_for", "{\"text\": \"Part 2\", \"state\": \"gone\"}")
                        .listing())
                .contains("Part 3");
        assertThat(rig.call("wait_for", "{\"text\": \"Part 9\", \"timeout_s\": 3}")
                        .report())
                .isEqualTo("\"Part 9\" was not seen to be present within 3 s.");
    }

    @Test
    void aPlainWaitEndsInAViewOrWithItsCall() {
        assertThat(rig.call("wait_for", "{\"seconds\": 0}").view()).isPresent();
        assertThat(rig.call("wait_for", "{}").report()).contains("or seconds");
        try (var request = Context.ROOT.withCancellation()) {
            request.cancel(null);
            assertThat(rig.call("wait_for", Map.of("seconds", 30), request).failure())
                    .contains(Problem.Kind.CANCELLED);
        }
    }

    private void countUpTo(int parts, long everyMs) {
        for (int part = 1; part <= parts; part++) {
            var screen = FakeScreen.of(at(0.5, 0.5, "Part " + part));
            rig.time.after(part * everyMs, () -> rig.arm.screen = screen);
        }
    }
}
