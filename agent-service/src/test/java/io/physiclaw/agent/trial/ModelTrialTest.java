package io.physiclaw.agent.trial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.provider.Chat;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Policy;
import io.physiclaw.mocks.Vendor;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelTrialTest {
    @ParameterizedTest
    @CsvSource({
        "local/unsloth/vision.gguf, Yellow, It saw the picture",
        "local/unsloth/vision.gguf, none, may not see pictures",
        "local/text.gguf, none, from the listing alone"
    })
    void saysWhatTheModelCanDo(String model, String colour, String verdict) {
        try (var mock = new MockProvider(Vendor.LLAMA_CPP, reporting(colour))) {
            assertThat(ModelTrial.run(Chat.settings(mock, "agent.model", model)))
                    .contains(model, verdict);
        }
    }

    @Test
    void aModelThatOnlyTalksFails() {
        try (var mock = new MockProvider(Vendor.GOOGLE, Policy.playing(Move.saying("Yellow.")))) {
            assertThatThrownBy(() -> ModelTrial.run(Chat.settings(mock))).hasMessageContaining("did not call the tool");
        }
    }

    @Test
    void aServerThatCutsTheContextInSilenceFails() {
        try (var mock = new MockProvider(Vendor.OLLAMA, reporting("none"))) {
            assertThat(ModelTrial.run(Chat.settings(mock))).contains("called the tool");
            assertThatThrownBy(() -> ModelTrial.run(Chat.settings(mock, "agent.model", "local/qwen3-vl:4k")))
                    .hasMessageContaining("would forget its task");
        }
    }

    private static Policy reporting(String colourOfThePicture) {
        return seen -> Move.calling(
                Call.of("report", Map.of("colour", seen.text().contains("yellow") ? "yellow" : colourOfThePicture)));
    }
}
