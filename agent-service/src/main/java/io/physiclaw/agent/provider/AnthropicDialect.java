package io.physiclaw.agent.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.model.anthropic.AnthropicChatModel;
import dev.langchain4j.model.chat.ChatModel;
import io.physiclaw.common.settings.Account;
import java.util.Iterator;

/** Anthropic's Messages API. */
record AnthropicDialect(Account account, String model) implements Dialect {
    /** Thinking counts towards it. */
    private static final int LONGEST_REPLY = 16_000;

    @Override
    public Prompt.Pictures pictures() {
        return Prompt.Pictures.IN_RESULTS;
    }

    @Override
    public ChatModel client(HttpClientBuilder http) {
        return AnthropicChatModel.builder()
                .httpClientBuilder(http)
                .baseUrl(account.root())
                .apiKey(Dialect.keyOf(account))
                .modelName(model)
                .maxTokens(LONGEST_REPLY)
                .maxRetries(0)
                .cacheSystemMessages(true)
                .cacheAutomatically(true)
                .build();
    }

    @Override
    public void amend(ObjectNode request, Prompt prompt) {
        Iterator<JsonNode> originals = prompt.originals();
        for (ObjectNode message : LenientJson.objects(request.path("messages"))) {
            // Thinking is refused after any other history than its own, such as one whose pictures are left out.
            if (LenientJson.has(message, "role", "assistant")
                    && originals.next() instanceof ArrayNode blocks
                    && !prompt.lacksPictures()) {
                message.set("content", blocks);
            }
        }
        account.effort().ifPresent(effort -> request.putObject("output_config").put("effort", effort));
    }

    @Override
    public Reply read(JsonNode response) {
        Finish finish = switch (response.path("stop_reason").asText()) {
            case "" -> Finish.UNINTELLIGIBLE;
            case "refusal" -> Finish.FILTERED;
            case "max_tokens" -> Finish.CUT_SHORT;
            case "model_context_window_exceeded" -> Finish.OVERFLOW;
            default -> Finish.COMPLETE;
        };
        // The API writes blank text blocks, but does not take them back.
        ArrayNode blocks = LenientJson.object().arrayNode();
        response.path("content")
                .valueStream()
                .filter(block -> !LenientJson.has(block, "type", "text")
                        || !block.path("text").asText().isBlank())
                .forEach(blocks::add);
        String reason = LenientJson.texts(response, "/stop_details/category", "/stop_details/explanation");
        return new Reply(finish, reason, Usage.ofAnthropic(response.path("usage")), blocks);
    }
}
