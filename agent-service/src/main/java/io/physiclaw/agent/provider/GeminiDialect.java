package io.physiclaw.agent.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.googleai.GoogleAiGeminiChatModel;
import io.physiclaw.common.settings.Account;
import java.net.URLEncoder;
import java.util.Iterator;
import java.util.List;

/** Google's generateContent. */
record GeminiDialect(Account account, String model) implements Dialect {
    @Override
    public Prompt.Pictures pictures() {
        return model.matches("gemini-[12]\\b.*") ? Prompt.Pictures.AFTER_RESULTS : Prompt.Pictures.IN_RESULTS;
    }

    @Override
    public ChatModel client(HttpClientBuilder http) {
        return GoogleAiGeminiChatModel.builder()
                .httpClientBuilder(http)
                .baseUrl(account.root())
                .apiKey(Dialect.keyOf(account))
                .modelName(URLEncoder.encode(model, UTF_8))
                .maxRetries(0)
                .build();
    }

    @Override
    public void amend(ObjectNode request, Prompt prompt) {
        Iterator<JsonNode> originals = prompt.originals();
        List<ObjectNode> given = LenientJson.objects(request.path("contents"));
        ArrayNode contents = request.putArray("contents");
        boolean callsHaveIds = true;
        for (ObjectNode content : given) {
            JsonNode last = contents.path(contents.size() - 1);
            if (LenientJson.has(content, "role", "model")) {
                restore(content, originals.next());
                callsHaveIds = content.findPath("functionCall").has("id");
            } else if (content.at("/parts/0/functionResponse") instanceof ObjectNode result && !callsHaveIds) {
                result.remove("id");
            }
            // LangChain4j puts a result's picture beside it, where Gemini takes it for the user's.
            while (isResult(content) && content.path("parts").size() > 1) {
                JsonNode picture = content.withArrayProperty("parts").remove(1);
                content.withArray("/parts/0/functionResponse/parts")
                        .addObject()
                        .set("inlineData", picture.get("inlineData"));
            }
            // A step's results must share one content.
            if (isResult(content) && isResult(last)) {
                last.withArrayProperty("parts").add(content.at("/parts/0"));
            } else {
                contents.add(content);
            }
        }
        // The older `parameters` takes only a part of JSON Schema, and no object without properties.
        Iterator<ToolSpecification> tools = prompt.tools().iterator();
        for (ObjectNode declaration : LenientJson.objects(request.at("/tools/0/functionDeclarations"))) {
            declaration.set("parametersJsonSchema", ToolSchemas.of(tools.next()));
            declaration.remove("parameters");
        }
        account.effort()
                .ifPresent(effort ->
                        request.withObject("/generationConfig/thinkingConfig").put("thinkingLevel", effort));
    }

    @Override
    public Reply read(JsonNode response) {
        JsonNode usage = response.path("usageMetadata");
        JsonNode parts = response.at("/candidates/0/content/parts");
        String reason = response.at("/candidates/0/finishReason").asText();
        Finish finish;
        if (response.path("promptFeedback").has("blockReason")
                || reason.matches(".*(SAFETY|RECITATION|PROHIBITED_CONTENT)|BLOCKLIST|SPII")) {
            finish = Finish.FILTERED;
        } else if (reason.isEmpty()) {
            finish = Finish.UNINTELLIGIBLE;
        } else {
            finish = reason.equals("STOP") && !parts.isEmpty() ? Finish.COMPLETE : Finish.CUT_SHORT;
        }
        long output = usage.path("candidatesTokenCount").asLong()
                + usage.path("thoughtsTokenCount").asLong();
        return new Reply(
                finish,
                LenientJson.texts(
                        response,
                        "/promptFeedback/blockReason",
                        "/candidates/0/finishReason",
                        "/candidates/0/finishMessage"),
                Usage.ofTotal(
                        usage.path("promptTokenCount").asLong(),
                        usage.path("cachedContentTokenCount").asLong(),
                        output),
                parts);
    }

    /** Each signature goes back on the part that it came with. Google has a stand-in for calls that had none. */
    private static void restore(ObjectNode content, JsonNode originalParts) {
        if (originalParts.isArray()) {
            content.set("parts", originalParts);
        } else if (content.findParent("functionCall") != null) {
            content.findParent("functionCall").put("thoughtSignature", "skip_thought_signature_validator");
        }
    }

    private static boolean isResult(JsonNode content) {
        return content.at("/parts/0").has("functionResponse");
    }
}
