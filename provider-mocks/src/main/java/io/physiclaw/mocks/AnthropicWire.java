package io.physiclaw.mocks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Anthropic's Messages API. */
final class AnthropicWire implements Wire {
    private final AtomicInteger serial = new AtomicInteger();

    @Override
    public boolean serves(String path) {
        return path.equals("/messages");
    }

    @Override
    public String key(Request request) {
        return request.header("x-api-key");
    }

    @Override
    public Seen read(Request request) {
        new AnthropicRules(request).check();
        JsonNode body = request.body();
        var transcript = new Transcript();
        transcript.system(Json.text(Json.parts(body.path("system"))));
        body.path("tools").forEach(tool -> transcript.tool(tool.path("name").asText(), tool.path("input_schema")));
        for (JsonNode message : body.path("messages")) {
            List<JsonNode> blocks = Json.parts(message.path("content"));
            if (message.path("role").asText().equals("assistant")) {
                transcript.assistant(Json.text(blocks), calls(blocks));
            } else {
                blocks.forEach(block -> readUserBlock(block, transcript));
                transcript.requireAnswered();
            }
        }
        transcript.loseIf(new AnthropicPrompt(body).hasStaleThinking(), "Thinking that is bound to another history");
        return transcript.seen();
    }

    @Override
    public Response answer(Request request, Move move, Meter meter) {
        return message(request, move, move.calls().isEmpty() ? "end_turn" : "tool_use", meter);
    }

    @Override
    public Response fail(Request request, Fault fault, Meter meter) {
        return switch (fault) {
            case RATE_LIMIT ->
                error(429, "This request would exceed your rate limit.").with("retry-after", "1");
            case OVERFLOW -> error(400, "prompt is too long: 1000123 tokens > 1000000 maximum");
            case NO_CREDIT -> error(400, "Your credit balance is too low to access the Anthropic API.");
            case FILTERED -> message(request, Move.calling(), "refusal", meter);
            case CUT_SHORT -> message(request, Move.calling(HALF_A_CALL), "max_tokens", meter);
            default -> error(529, "Overloaded");
        };
    }

    @Override
    public Response error(int status, String message) {
        String type = switch (status) {
            case 401 -> "authentication_error";
            case 404 -> "not_found_error";
            case 429 -> "rate_limit_error";
            case 529 -> "overloaded_error";
            default -> "invalid_request_error";
        };
        return Response.of(
                status, Json.object("type", "error", "error", Json.object("type", type, "message", message)));
    }

    private static List<Map.Entry<String, Call>> calls(List<JsonNode> blocks) {
        return blocks.stream()
                .filter(block -> Json.is(block, "tool_use"))
                .map(block -> Map.entry(
                        block.path("id").asText(),
                        new Call(
                                block.path("name").asText(), block.path("input").toString())))
                .toList();
    }

    private static void readUserBlock(JsonNode block, Transcript transcript) {
        if (Json.is(block, "tool_result")) {
            List<JsonNode> parts = Json.parts(block.path("content"));
            transcript.result(block.path("tool_use_id").asText(), Json.text(parts), Json.count(parts, "image"));
        } else {
            transcript.user(block.path("text").asText(), Json.is(block, "image") ? 1 : 0);
        }
    }

    private Response message(Request request, Move move, String stopReason, Meter meter) {
        var prompt = new AnthropicPrompt(request.body());
        List<JsonNode> content = new ArrayList<>();
        if (new AnthropicRules(request).bindsThinking() && !stopReason.equals("refusal")) {
            content.addAll(prompt.thinking());
        }
        if (!move.text().isEmpty()) {
            content.add(Json.object("type", "text", "text", move.text()));
        }
        for (Call call : move.calls()) {
            content.add(Json.object(
                    "type",
                    "tool_use",
                    "id",
                    "toolu_" + serial.incrementAndGet(),
                    "name",
                    call.name(),
                    "input",
                    call.json()));
        }
        Tokens tokens = meter.charge(prompt.parts(), prompt::isMarked, move);
        ObjectNode message = Json.object("id", "msg_" + serial.incrementAndGet(), "type", "message")
                .put("role", "assistant")
                .put("model", model(request))
                .put("stop_reason", stopReason);
        message.putArray("content").addAll(content);
        message.putObject("usage")
                .put("input_tokens", tokens.input() - tokens.readFromCache() - tokens.writtenToCache())
                .put("cache_read_input_tokens", tokens.readFromCache())
                .put("cache_creation_input_tokens", tokens.writtenToCache())
                .put("output_tokens", tokens.output());
        return request.body().path("stream").asBoolean()
                ? new Response(200, Map.of("Content-Type", "text/event-stream"), AnthropicStream.serverSent(message))
                : Response.of(200, message);
    }
}
