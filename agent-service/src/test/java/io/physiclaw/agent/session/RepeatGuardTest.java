package io.physiclaw.agent.session;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.harness.ViewBuilder;
import io.physiclaw.agent.journal.ResolvedAction;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.tools.ToolReply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RepeatGuardTest {
    @Test
    void aCycleIsCaughtAlthoughNoReadingComesTwice() {
        var guard = new RepeatGuard(
                Settings.load(Map.of(Home.ROOT_VARIABLE, "target/no-home")).engine());
        List<Boolean> refused = new ArrayList<>();
        for (char slip = 'a'; slip < 'f'; slip++) {
            guard.saw("go_back", showing("Settings" + slip));
            refused.add(
                    guard.refusal(new ResolvedAction("tap", List.of(), "", "")).isPresent());
            guard.saw("tap", showing("Bluetooth" + slip));
        }

        assertThat(guard.refusal(new ResolvedAction("go_back", List.of(), "", "")))
                .isEmpty();
        guard.saw("go_back", showing("Settings"));
        assertThat(refused).containsOnly(false);
        assertThat(guard.refusal(new ResolvedAction("tap", List.of(), "", ""))).isPresent();
    }

    private static ToolReply showing(String label) {
        return ToolReply.newBuilder()
                .setScreen(ToolReply.Screen.CHANGED)
                .setView(new ViewBuilder().row(label, 0.1, 0.5, 0.3).build())
                .build();
    }
}
