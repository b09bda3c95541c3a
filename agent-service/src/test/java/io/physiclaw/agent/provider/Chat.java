package io.physiclaw.agent.provider;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.ModelSettings;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Policy;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** A conversation with a mock, whose history grows as the agent's does. */
public final class Chat implements AutoCloseable {
    /** Long enough to count as a picture. */
    public static final String PICTURE = "/9j/" + "A".repeat(8000);

    public static final String LISTING = """
            id [kind] "label" [left,top,right,bottom] conf
            0 [text] "闹钟 %d" [0.100,0.200,0.300,0.400] 0.99""";

    /** With all that some provider rejects in a schema. */
    public static final List<ToolSpecification> TOOLS = List.of(
            tool("note", "{\"summary\": {\"type\": \"string\"}, \"scratchpad\": {\"const\": \"\"}}"),
            tool("peek", "{}"),
            tool("tap", """
                    {"bbox": {"type": "array", "items": {"type": "number", "maximum": 1}},
                     "id": {"type": "integer", "anyOf": [{"minimum": 0}, {"maximum": -1}]}}"""));

    record Completion(AiMessage message, Usage usage) {}

    final List<Usage> spent = new CopyOnWriteArrayList<>();
    final MockProvider mock;
    final LanguageModel model;
    final List<ChatMessage> history =
            new ArrayList<>(List.of(SystemMessage.from("Operate the phone."), UserMessage.from("Set an alarm.")));
    private int turns;

    Chat(Vendor vendor, String... settings) {
        this(vendor, Chat::tapTheRow, settings);
    }

    /** @param settings keys and values in turn */
    Chat(Vendor vendor, Policy policy, String... settings) {
        mock = new MockProvider(vendor, policy);
        model = new LanguageModel(settings(mock, settings));
    }

    public static ModelSettings settings(MockProvider mock, String... keysAndValues) {
        Map<String, String> variables = mock.variables();
        variables.put(Home.ROOT_VARIABLE, "target/no-home");
        variables.put(Settings.variableFor("engine.retry_backoff_seconds"), "0");
        variables.put(Settings.variableFor("engine.provider_retry_attempts"), "3");
        for (int i = 0; i < keysAndValues.length; i += 2) {
            variables.put(Settings.variableFor(keysAndValues[i]), keysAndValues[i + 1]);
        }
        return Settings.load(variables).models();
    }

    public static Move tapTheRow(Seen seen) {
        return Move.noting("Next.", seen.row("闹钟").map(Seen.Row::tap).orElse(Call.of("peek")));
    }

    Completion turn() {
        var completion = new Completion(model.complete(history, TOOLS, spent::add), spent.get(spent.size() - 1));
        add(completion.message());
        return completion;
    }

    void add(AiMessage reply) {
        turns++;
        history.add(reply);
        for (ToolExecutionRequest call : reply.toolExecutionRequests()) {
            history.add(ToolExecutionResultMessage.builder()
                    .id(call.id())
                    .toolName(call.name())
                    .contents(
                            call.name().equals("note")
                                    ? List.<Content>of(TextContent.from("Noted."))
                                    : List.of(
                                            TextContent.from(LISTING.formatted(turns)),
                                            ImageContent.from(PICTURE, "image/jpeg")))
                    .build());
        }
    }

    ModelFailure failure() {
        return catchThrowableOfType(ModelFailure.class, this::turn);
    }

    @Override
    public void close() {
        mock.close();
    }

    static ToolSpecification tool(String name, String properties) {
        var schema = JsonObjectSchema.builder().additionalProperties(false);
        LenientJson.parse(properties)
                .properties()
                .forEach(one -> schema.addProperty(
                        one.getKey(), JsonRawSchema.from(one.getValue().toString())));
        return ToolSpecification.builder()
                .name(name)
                .description("Does " + name)
                .parameters(schema.build())
                .build();
    }
}
