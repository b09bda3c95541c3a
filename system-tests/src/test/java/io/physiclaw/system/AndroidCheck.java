package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Result;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class AndroidCheck extends ProfileSuite {
    AndroidCheck() {
        super(Platform.ANDROID);
    }

    @ParameterizedTest
    @CsvSource({
        "page-second-tab, open somewhere else",
        "page-asleep, did not reach the server",
        "page-zero-viewport, nothing was copied"
    })
    void aFaultyPageIsNotTakenToHaveCopied(String fault, String reason) throws Exception {
        Result result = during(fault, () -> agent.call("send_to_clipboard", Map.of("text", "elsewhere")));

        assertThat(result.failed()).isTrue();
        assertThat(result.text()).contains(reason);
        assertThat(world.truth().apps().at("/clipboard/text").asText()).isNotEqualTo("elsewhere");
    }
}
