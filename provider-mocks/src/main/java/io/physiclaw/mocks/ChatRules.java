package io.physiclaw.mocks;

import static io.physiclaw.mocks.Rejection.rejectIf;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a Chat Completions request, and rejects what its vendor does. */
record ChatRules(Vendor vendor, JsonNode body) {
    private static final int SMALL_CONTEXT = 4096;

    boolean thinks() {
        return switch (vendor) {
            case MOONSHOT, DEEPSEEK -> !body.at("/thinking/type").asText().equals("disabled");
            case QWEN -> body.path("enable_thinking").asBoolean(true);
            default -> false;
        };
    }

    Seen read() {
        checkParameters();
        var transcript = new Transcript();
        for (JsonNode tool : body.path("tools")) {
            JsonNode schema = tool.at("/function/parameters");
            transcript.tool(tool.at("/function/name").asText(), schema);
            if (vendor == Vendor.MOONSHOT) {
                Json.schemas(schema).forEach(ChatRules::checkForKimi);
            }
        }
        List<JsonNode> messages = withinContext();
        transcript.loseIf(messages.size() < body.path("messages").size(), "The oldest messages");
        for (JsonNode message : messages) {
            String role = message.path("role").asText();
            transcript.loseIf(
                    message.has("tool_calls")
                            && ((vendor == Vendor.OLLAMA && !message.has("reasoning"))
                                    || (vendor == Vendor.OPENROUTER && !message.has("reasoning_details"))),
                    "Reasoning that was not sent back");
            List<JsonNode> parts = Json.parts(message.path("content"));
            int pictures = Json.count(parts, "image_url");
            if (pictures > 0) {
                checkPicture(role);
            }
            switch (role) {
                case "user" -> transcript.user(Json.text(parts), pictures);
                case "assistant" -> transcript.assistant(Json.text(parts), calls(message));
                case "tool" -> transcript.result(message.path("tool_call_id").asText(), Json.text(parts), pictures);
                default -> transcript.system(Json.text(parts));
            }
        }
        transcript.loseIf(
                vendor == Vendor.MOONSHOT
                        && transcript.hasUserAfterCall()
                        && !body.at("/thinking/keep").asText().equals("all"),
                "Reasoning from before the user's latest message");
        return transcript.seen();
    }

    /** Ollama keeps the system message, and as many of the latest as fit. */
    private List<JsonNode> withinContext() {
        List<JsonNode> messages =
                new ArrayList<>(body.path("messages").valueStream().toList());
        while (model().endsWith(":4k")
                && messages.size() > 2
                && (Meter.tokens(messages.toString()) > SMALL_CONTEXT
                        || messages.get(1).has("tool_call_id"))) {
            messages.remove(1);
        }
        return messages;
    }

    private void checkParameters() {
        JsonNode choice = body.path("tool_choice");
        rejectIf(
                thinks() && (choice.isObject() || choice.asText().equals("required")),
                "tool_choice may not force a tool while thinking.");
        rejectIf(
                vendor == Vendor.MOONSHOT && body.path("temperature").asDouble(1) != 1,
                "Invalid temperature: only 1 is allowed for this model.");
        rejectIf(model().matches("o\\d.*") && body.has("max_tokens"), "Use max_completion_tokens with this model.");
        rejectIf(
                model().startsWith("gpt-5.6")
                        && body.has("tools")
                        && !body.path("reasoning_effort").asText().equals("none"),
                "Function tools need reasoning_effort none here. Use /v1/responses.");
    }

    private static void checkForKimi(JsonNode schema) {
        rejectIf(schema.has("type") && schema.has("anyOf"), "When using anyOf, type belongs in its items.");
        rejectIf(schema.path("items").isArray(), "items must be an object.");
    }

    private void checkPicture(String role) {
        if (model().contains("text")) {
            throw vendor == Vendor.LLAMA_CPP
                    ? new Rejection(500, "image input is not supported - hint: you may need to provide the mmproj")
                    : new Rejection(400, "Failed to deserialize: unknown variant `image_url`, expected `text`");
        }
        boolean takesItInAResult = vendor == Vendor.MOONSHOT || vendor == Vendor.QWEN;
        rejectIf(
                !role.equals("user") && !(takesItInAResult && role.equals("tool")),
                "Image URLs are only allowed for messages with role user.");
    }

    private List<Map.Entry<String, Call>> calls(JsonNode message) {
        JsonNode calls = message.path("tool_calls");
        rejectIf(
                calls.isEmpty() && message.path("content").asText("").isEmpty(),
                "An assistant message must not be empty.");
        JsonNode reasoning = message.path("reasoning_content");
        boolean unreasoned = vendor == Vendor.MOONSHOT ? reasoning.asText("").isEmpty() : !reasoning.isTextual();
        rejectIf(
                thinks() && vendor != Vendor.QWEN && !calls.isEmpty() && unreasoned,
                "reasoning_content is missing in an assistant message with tool calls.");
        return calls.valueStream()
                .map(call -> {
                    var made = new Call(
                            call.at("/function/name").asText(),
                            call.at("/function/arguments").asText());
                    rejectIf(!made.json().isObject(), "function.arguments must be in JSON format.");
                    return Map.entry(call.path("id").asText(), made);
                })
                .toList();
    }

    private String model() {
        return body.path("model").asText();
    }
}
