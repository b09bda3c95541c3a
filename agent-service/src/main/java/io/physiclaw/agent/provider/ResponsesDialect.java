package io.physiclaw.agent.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiPromptCacheBreakpoint;
import dev.langchain4j.model.openai.OpenAiPromptCacheOptions;
import dev.langchain4j.model.openai.OpenAiResponsesChatModel;
import io.physiclaw.common.settings.Account;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** OpenAI's Responses API, the only one in which its newer models both reason and call tools. */
record ResponsesDialect(Account account, String model) implements Dialect {
    /** These find a cached prefix only where a request marks one. */
    private static final Pattern WITH_BREAKPOINTS = Pattern.compile("(ft:)?gpt-(5\\.([6-9]|\\d\\d)|[6-9]).*");

    private static final Pattern NO_REASONING_BY_DEFAULT = Pattern.compile("gpt-5\\.[124](?!\\d|.*-(pro|chat)).*");

    @Override
    public Prompt.Pictures pictures() {
        return Prompt.Pictures.IN_RESULTS;
    }

    @Override
    public ChatMessage markedForTheCache(ChatMessage message) {
        return hasBreakpoints() && !(message instanceof AiMessage)
                ? OpenAiPromptCacheBreakpoint.mark(message)
                : message;
    }

    @Override
    public ChatModel client(HttpClientBuilder http) {
        boolean reasons = !model.matches("(ft:)?(gpt-[34]|chatgpt).*|.*-chat.*");
        return OpenAiResponsesChatModel.builder()
                .httpClientBuilder(http)
                .baseUrl(account.root())
                .apiKey(Dialect.keyOf(account))
                .modelName(model)
                .store(false)
                .promptCacheKey("physiclaw")
                .promptCacheOptions(hasBreakpoints() ? OpenAiPromptCacheOptions.explicit() : null)
                .reasoningEffort(account.effort()
                        .orElse(NO_REASONING_BY_DEFAULT.matcher(model).matches() ? "low" : null))
                .include(reasons ? List.of("reasoning.encrypted_content") : List.of())
                .build();
    }

    /** LangChain4j would send back only the first of a reply's reasoning items. */
    @Override
    public void amend(ObjectNode request, Prompt prompt) {
        Iterator<JsonNode> originals = prompt.originals();
        List<ObjectNode> items = LenientJson.objects(request.path("input"));
        ArrayNode input = request.putArray("input");
        boolean inReply = false;
        boolean replaced = false;
        for (ObjectNode item : items) {
            boolean ofAReply =
                    LenientJson.has(item, "role", "assistant") || LenientJson.has(item, "type", "function_call");
            if (ofAReply && !inReply) {
                JsonNode original = originals.next();
                original.forEach(input::add);
                replaced = original.isArray();
            }
            if (!ofAReply || !replaced) {
                input.add(item);
            }
            inReply = ofAReply;
        }
    }

    @Override
    public Reply read(JsonNode response) {
        JsonNode usage = response.path("usage");
        return new Reply(
                finish(response),
                LenientJson.texts(response, "/incomplete_details/reason", "/error/code", "/error/message"),
                Usage.ofTotal(
                        usage.path("input_tokens").asLong(),
                        usage.at("/input_tokens_details/cached_tokens").asLong(),
                        usage.path("output_tokens").asLong()),
                response.path("output"));
    }

    private boolean hasBreakpoints() {
        return WITH_BREAKPOINTS.matcher(model).matches();
    }

    private static Finish finish(JsonNode response) {
        if (LenientJson.has(response.path("incomplete_details"), "reason", "content_filter")
                || response.path("output").findValuesAsText("type").contains("refusal")) {
            return Finish.FILTERED;
        }
        return switch (response.path("status").asText()) {
            case "completed" -> Finish.COMPLETE;
            case "incomplete" -> Finish.CUT_SHORT;
            case "failed" -> Finish.FAILED;
            default -> Finish.UNINTELLIGIBLE;
        };
    }
}
