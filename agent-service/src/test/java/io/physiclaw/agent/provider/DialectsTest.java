package io.physiclaw.agent.provider;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.UserMessage;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Policy;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DialectsTest {
    static Stream<Vendor> vendors() {
        return Stream.of(Vendor.values()).filter(vendor -> vendor != Vendor.CLAUDE_CODE);
    }

    static Stream<Arguments> models() {
        return vendors()
                .flatMap(vendor -> vendor.models().stream()
                        .filter(model -> !model.contains("text") && !model.endsWith(":4k"))
                        .map(model -> Arguments.of(vendor, vendor.provider() + "/" + model)));
    }

    @ParameterizedTest
    @MethodSource("models")
    void aHistoryWithPicturesIsAcceptedAndNoReasoningIsLost(Vendor vendor, String model) {
        try (var chat = new Chat(vendor, "agent.model", model)) {
            for (int turn = 0; turn < 4; turn++) {
                chat.turn();
            }
            List<ToolExecutionRequest> calls = chat.turn().message().toolExecutionRequests();

            assertThat(chat.mock.rejections()).isEmpty();
            assertThat(calls).extracting(ToolExecutionRequest::name).containsExactly("note", "tap");
            assertThat(calls)
                    .extracting(ToolExecutionRequest::id)
                    .doesNotContainNull()
                    .doesNotHaveDuplicates();
            assertThat(LenientJson.parse(calls.get(1).arguments())).hasToString("{\"bbox\":[0.1,0.2,0.3,0.4]}");
            Seen last = Iterables.getLast(chat.mock.seen());
            assertThat(last.system()).isEqualTo("Operate the phone.");
            assertThat(last.tools()).containsExactly("note", "peek", "tap");
            assertThat(last.pictures()).isEqualTo(4);
            assertThat(chat.mock.losses()).isEmpty();
            assertThat(last.calls()).hasSize(8);
            assertThat(last.news()).contains("Noted.", "闹钟 4");
        }
    }

    @ParameterizedTest
    @MethodSource("vendors")
    void usageIsWhatWasChargedAndTheCachedPartGrows(Vendor vendor) {
        try (var chat = new Chat(vendor)) {
            List<Usage> usage = Stream.generate(chat::turn)
                    .limit(7)
                    .map(Chat.Completion::usage)
                    .toList();

            assertThat(usage)
                    .isEqualTo(chat.mock.bill().stream()
                            .map(bill ->
                                    new Usage(bill.input() - bill.readFromCache(), bill.readFromCache(), bill.output()))
                            .toList());
            assertThat(usage.get(6).cachedInput()).isGreaterThan(usage.get(5).cachedInput());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ANTHROPIC, signature, 4",
        "OPENAI, encrypted_content, 4",
        "GOOGLE, thoughtSignature, 2",
        "MOONSHOT, reasoning_content, 2",
        "DEEPSEEK, reasoning_content, 2"
    })
    void allReasoningGoesBack(Vendor vendor, String field, int count) {
        try (var chat = new Chat(vendor)) {
            List<String> given = Stream.of(chat.turn(), chat.turn())
                    .map(reply -> reply.message().attribute(Prompt.ORIGINAL, String.class))
                    .toList();
            chat.turn();

            assertThat(chat.mock.lastBody().findValues(field))
                    .hasSize(count)
                    .filteredOn(sent -> !sent.asText().isEmpty())
                    .allSatisfy(sent -> assertThat(given.toString()).contains(sent.toString()));
        }
    }

    @ParameterizedTest
    @MethodSource("vendors")
    void repliesWithoutCallsAndCallsThatNoModelMadeAreAccepted(Vendor vendor) {
        try (var chat = new Chat(vendor, Policy.playing(Move.saying("Hello."), Move.calling()))) {
            assertThat(chat.turn().message().text()).isEqualTo("Hello.");
            assertThat(chat.turn().message().hasToolExecutionRequests()).isFalse();
            chat.history.add(UserMessage.from("Call a tool."));
            chat.add(AiMessage.from(ToolExecutionRequest.builder()
                    .id("ours")
                    .name("peek")
                    .arguments("{}")
                    .build()));
            chat.model.complete(chat.history, Chat.TOOLS, chat.spent::add);

            assertThat(chat.mock.rejections()).isEmpty();
        }
    }

    @Test
    void aMalformedCallReachesTheLoopButDoesNotSpoilTheHistory() {
        try (var chat =
                new Chat(Vendor.QWEN, Policy.playing(Move.calling(new Call("functions.tap", "{\"bbox\": [0."))))) {
            assertThat(chat.turn().message().toolExecutionRequests().get(0).arguments())
                    .isEqualTo("{\"bbox\": [0.");
            chat.turn();

            assertThat(chat.mock.rejections()).isEmpty();
        }
    }

    @Test
    void kimiIsSentNoListAsItems() {
        try (var chat = new Chat(Vendor.MOONSHOT)) {
            chat.model.complete(
                    chat.history,
                    List.of(Chat.tool("pair", "{\"of\": {\"items\": [{\"type\": \"number\"}]}}")),
                    chat.spent::add);

            assertThat(chat.mock.lastBody().findPath("items")).hasToString("{\"anyOf\":[{\"type\":\"number\"}]}");
        }
    }

    @Test
    void openAiIsSentPicturesInFullDetail() {
        try (var chat = new Chat(Vendor.OPENAI)) {
            chat.turn();
            chat.turn();

            assertThat(chat.mock.lastBody().findValuesAsText("detail")).containsExactly("high");
        }
    }

    @ParameterizedTest
    @CsvSource({"DEEPSEEK, deepseek/deepseek-text", "LLAMA_CPP, local/text.gguf"})
    void aModelThatRejectsPicturesGoesOnFromTheListing(Vendor vendor, String model) {
        try (var chat = new Chat(vendor, "agent.model", model)) {
            chat.turn();
            assertThat(chat.model.seesPictures()).isTrue();
            chat.turn();

            assertThat(chat.turn().message().toolExecutionRequests().get(1).name())
                    .isEqualTo("tap");
            assertThat(chat.model.seesPictures()).isFalse();
            assertThat(chat.mock.rejections()).hasSize(1);
        }
    }

    @Test
    void withVisionOffNoPictureIsSent() {
        try (var chat = new Chat(Vendor.LLAMA_CPP, "providers.local.vision", "false")) {
            chat.turn();
            chat.turn();

            assertThat(chat.mock.seen()).extracting(Seen::pictures).containsExactly(0, 0);
        }
    }

    @Test
    void aLocalServerIsSentNoLengthsForItsGrammar() {
        try (var chat = new Chat(Vendor.LLAMA_CPP)) {
            chat.model.complete(
                    chat.history,
                    List.of(Chat.tool("save", "{\"all\": {\"items\": {\"type\": \"string\", \"maxLength\": 8192}}}")),
                    chat.spent::add);

            assertThat(chat.mock.lastBody().findPath("items")).hasToString("{\"type\":\"string\"}");
        }
    }
}
