package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.system.harness.Result;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class AndroidCheck extends ProfileSuite {
    AndroidCheck() {
        super(Platform.ANDROID);
    }

    @Test
    void aPageThatAnotherTabReplacedIsNotTakenToHaveCopied() throws Exception {
        Result result = during("page-second-tab", () -> agent.call("send_to_clipboard", Map.of("text", "elsewhere")));

        assertThat(result.failed()).isTrue();
        assertThat(result.text()).contains("open somewhere else");
        assertThat(world.truth().apps().at("/clipboard/text").asText()).isNotEqualTo("elsewhere");
    }
}
