package io.physiclaw.agent.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.Provider;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** OpenAI's Chat Completions, as Moonshot, Qwen, DeepSeek and local servers speak it. */
record ChatDialect(Account account, String model) implements Dialect {
    private static final String REASONING = "reasoning_content";

    /** The second is Ollama's, vLLM's and OpenRouter's, and the third OpenRouter's. */
    private static final List<String> REASONING_FIELDS = List.of(REASONING, "reasoning", "reasoning_details");

    @Override
    public Prompt.Pictures pictures() {
        return Prompt.Pictures.AFTER_RESULTS;
    }

    @Override
    public ChatModel client(HttpClientBuilder http) {
        // Qwen and llama.cpp make one call a reply unless told. The others make several anyway.
        boolean mustBeTold = account.provider() == Provider.QWEN || account.provider() == Provider.LOCAL;
        return OpenAiChatModel.builder()
                .httpClientBuilder(http)
                .baseUrl(account.root())
                .apiKey(Dialect.keyOf(account))
                .modelName(model)
                .parallelToolCalls(mustBeTold ? Boolean.TRUE : null)
                // Kimi K3 thinks its longest unless told otherwise.
                .reasoningEffort(account.effort().orElse(model.startsWith("kimi-k3") ? "low" : null))
                .maxRetries(0)
                .build();
    }

    @Override
    public void amend(ObjectNode request, Prompt prompt) {
        Iterator<JsonNode> originals = prompt.originals();
        for (ObjectNode message : LenientJson.objects(request.path("messages"))) {
            if (LenientJson.has(message, "role", "assistant")) {
                restoreReasoning(message, originals.next());
                message.path("tool_calls").forEach(call -> makeWellFormed(call.withObjectProperty("function")));
            }
        }
        if (account.provider() == Provider.MOONSHOT) {
            request.path("tools").forEach(tool -> ToolSchemas.simplify(tool.at("/function/parameters")));
            if (model.startsWith("kimi-k2.6")) {
                request.putObject("thinking").put("type", "enabled").put("keep", "all");
            }
        } else if (account.provider() == Provider.LOCAL) {
            // llama.cpp spells each length out in the grammar for calls, and drops a grammar that grows too big.
            request.path("tools").findParents("maxLength").forEach(schema -> ((ObjectNode) schema).remove("maxLength"));
        }
    }

    @Override
    public Reply read(JsonNode response) {
        JsonNode choice = response.at("/choices/0");
        Finish finish = switch (choice.path("finish_reason").asText()) {
            case "content_filter" -> Finish.FILTERED;
            case "length", "insufficient_system_resource" -> Finish.CUT_SHORT;
            case "error" -> Finish.FAILED;
            default ->
                response.has("error") ? Finish.FAILED : choice.has("message") ? Finish.COMPLETE : Finish.UNINTELLIGIBLE;
        };
        JsonNode usage = response.path("usage");
        long cached = Stream.of("/prompt_tokens_details/cached_tokens", "/cached_tokens", "/prompt_cache_hit_tokens")
                .mapToLong(place -> usage.at(place).asLong())
                .max()
                .orElseThrow();
        return new Reply(
                finish,
                LenientJson.texts(response, "/choices/0/error/message", "/error/message"),
                Usage.ofTotal(
                        usage.path("prompt_tokens").asLong(),
                        cached,
                        usage.path("completion_tokens").asLong()),
                reasoningIn(choice.path("message")));
    }

    /** DeepSeek wants the field even when it is empty, and Kimi takes an empty one for none. */
    private void restoreReasoning(ObjectNode message, JsonNode reasoning) {
        reasoning.forEachEntry(message::set);
        if (!message.has(REASONING)
                && (account.provider() == Provider.DEEPSEEK || account.provider() == Provider.MOONSHOT)) {
            message.put(REASONING, account.provider() == Provider.MOONSHOT ? " " : "");
        }
    }

    private static JsonNode reasoningIn(JsonNode message) {
        ObjectNode reasoning = LenientJson.object();
        REASONING_FIELDS.stream()
                .filter(field -> !message.path(field).isEmpty()
                        || !message.path(field).asText("").isEmpty())
                .forEach(field -> reasoning.set(field, message.get(field)));
        return reasoning;
    }

    /** A server rejects every later request for a malformed call in the history, even one that it wrote. */
    private static void makeWellFormed(ObjectNode function) {
        if (!LenientJson.parse(function.path("arguments").asText()).isObject()) {
            function.put("arguments", "{}");
        }
        if (!function.path("name").asText().matches("[\\w-]{1,64}")) {
            function.put("name", "unknown");
        }
    }
}
