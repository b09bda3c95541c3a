package io.physiclaw.mocks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** OpenAI's Chat Completions, in one vendor's dialect. */
final class ChatWire implements Wire {
    private final Vendor vendor;
    private final AtomicInteger serial = new AtomicInteger();

    ChatWire(Vendor vendor) {
        this.vendor = vendor;
    }

    @Override
    public boolean serves(String path) {
        return path.equals("/chat/completions");
    }

    @Override
    public Seen read(Request request) {
        return new ChatRules(vendor, request.body()).read();
    }

    @Override
    public Response answer(Request request, Move move, Meter meter) {
        return completion(request, move, move.calls().isEmpty() ? "stop" : "tool_calls", meter);
    }

    @Override
    public Response fail(Request request, Fault fault, Meter meter) {
        if (fault == Fault.CUT_SHORT) {
            return completion(request, Move.calling(HALF_A_CALL), "length", meter);
        }
        return ChatErrors.of(vendor, fault)
                .orElseGet(() -> completion(request, Move.calling(), "content_filter", meter));
    }

    @Override
    public Response error(int status, String message) {
        return ChatErrors.error(status, "invalid_request_error", message);
    }

    private Response completion(Request request, Move move, String finishReason, Meter meter) {
        JsonNode body = request.body();
        boolean parallel =
                body.path("parallel_tool_calls").asBoolean(vendor != Vendor.QWEN && vendor != Vendor.LLAMA_CPP);
        ObjectNode message = Json.object("role", "assistant", "content", move.text());
        move.calls().stream()
                .limit(parallel ? Long.MAX_VALUE : 1)
                .forEach(call -> message.withArrayProperty("tool_calls")
                        .add(Json.object("id", idFor(call), "type", "function", "function", call)));
        if (new ChatRules(vendor, body).thinks()) {
            // DeepSeek often has nothing to say here, and wants even that back.
            boolean silent = vendor == Vendor.DEEPSEEK && serial.get() % 4 == 0;
            message.put("reasoning_content", silent ? "" : "Thought " + serial.get() + ".");
        }
        if (vendor == Vendor.OLLAMA || vendor == Vendor.OPENROUTER) {
            message.put("reasoning", "Thought " + serial.get() + ".");
        }
        if (vendor == Vendor.OPENROUTER) {
            message.putArray("reasoning_details")
                    .add(Json.object("type", "reasoning.encrypted", "data", Json.digest(serial)));
        }
        List<JsonNode> prompt = new ArrayList<>(List.of(body.path("tools")));
        body.path("messages").forEach(prompt::add);
        ObjectNode response =
                Json.object("id", "chat-" + serial.get(), "object", "chat.completion", "model", model(request));
        response.putArray("choices").add(Json.object("index", 0, "message", message, "finish_reason", finishReason));
        return Response.of(200, response.set("usage", usage(meter.charge(prompt, move))));
    }

    private String idFor(Call call) {
        return (vendor == Vendor.MOONSHOT ? call.name() + ":" : "call_") + serial.incrementAndGet();
    }

    private JsonNode usage(Tokens tokens) {
        ObjectNode usage = Json.object("prompt_tokens", tokens.input(), "completion_tokens", tokens.output())
                .put("total_tokens", tokens.input() + tokens.output());
        return switch (vendor) {
            case MOONSHOT -> usage.put("cached_tokens", tokens.readFromCache());
            case DEEPSEEK -> usage.put("prompt_cache_hit_tokens", tokens.readFromCache());
            default -> usage.set("prompt_tokens_details", Json.object("cached_tokens", tokens.readFromCache()));
        };
    }
}
