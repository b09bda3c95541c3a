package io.physiclaw.mocks;

import static io.physiclaw.mocks.Rejection.rejectIf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;

/** OpenAI's Responses API, which stores nothing here, so that reasoning must come back encrypted. */
final class ResponsesWire implements Wire {
    private static final String ENCRYPTED = "reasoning.encrypted_content";

    private static final String BREAKPOINT = "prompt_cache_breakpoint";

    private final AtomicInteger serial = new AtomicInteger();

    @Override
    public boolean serves(String path) {
        return path.equals("/responses");
    }

    @Override
    public Seen read(Request request) {
        JsonNode body = request.body();
        rejectIf(body.has("max_tokens"), "Unsupported parameter: max_tokens.");
        rejectIf(asksForReasoning(request) && !reasons(request), "Encrypted content is not supported with this model.");
        var transcript = new Transcript();
        for (JsonNode tool : body.path("tools")) {
            JsonNode schema = tool.path("parameters");
            transcript.tool(tool.path("name").asText(), schema);
            rejectIf(
                    tool.path("strict").asBoolean(true)
                            && schema.path("required").size()
                                    < schema.path("properties").size(),
                    "A strict function, which is the default, must require all its properties.");
        }
        List<JsonNode> reply = new ArrayList<>();
        for (JsonNode item : body.path("input")) {
            if (item.path("type").asText().matches("reasoning|function_call")
                    || role(item).equals("assistant")) {
                reply.add(item);
            } else {
                takeReply(reply, transcript);
                readInput(item, transcript);
            }
        }
        takeReply(reply, transcript);
        rejectIf(
                !hasBreakpoints(request) && (body.has("prompt_cache_options") || body.findValue(BREAKPOINT) != null),
                "prompt_cache_options is not supported on this model.");
        transcript.loseIf(
                reasons(request) && !hasBreakpoints(request) && transcript.hasUserAfterCall(),
                "Reasoning from before the user's latest message");
        transcript.loseIf(
                model(request).matches("gpt-5\\.[124]")
                        && !body.path("reasoning").has("effort"),
                "All reasoning, since this model's default is none");
        return transcript.seen();
    }

    @Override
    public Response answer(Request request, Move move, Meter meter) {
        return Response.of(200, response(request, move, meter));
    }

    @Override
    public Response fail(Request request, Fault fault, Meter meter) {
        return switch (fault) {
            case RATE_LIMIT ->
                ChatErrors.error(429, "rate_limit_exceeded", "Rate limit reached.")
                        .with("retry-after-ms", "300");
            case OVERFLOW ->
                ChatErrors.error(
                        400, "context_length_exceeded", "Your input exceeds the context window of this model.");
            case NO_CREDIT -> ChatErrors.error(429, "insufficient_quota", "You exceeded your current quota.");
            case FILTERED -> incomplete(response(request, Move.calling(), meter), "content_filter");
            case CUT_SHORT -> incomplete(response(request, Move.calling(HALF_A_CALL), meter), "max_output_tokens");
            default -> ChatErrors.error(503, "server_error", "The engine is currently overloaded.");
        };
    }

    @Override
    public Response error(int status, String message) {
        return ChatErrors.error(status, "invalid_request_error", message);
    }

    private static void readInput(JsonNode item, Transcript transcript) {
        boolean result = Json.is(item, "function_call_output");
        List<JsonNode> parts = Json.parts(item.path(result ? "output" : "content"));
        if (result) {
            transcript.result(item.path("call_id").asText(), Json.text(parts), Json.count(parts, "input_image"));
        } else if (role(item).equals("user")) {
            transcript.user(Json.text(parts), Json.count(parts, "input_image"));
        } else {
            transcript.system(Json.text(parts));
        }
    }

    /** Items that are named alike, as in rs_7 and fc_7, were made together and must come back together. */
    private static void takeReply(List<JsonNode> items, Transcript transcript) {
        if (items.isEmpty()) {
            return;
        }
        rejectIf(
                Json.is(items.get(items.size() - 1), "reasoning"),
                "A reasoning item lacks its required following item.");
        List<Map.Entry<String, Call>> calls = new ArrayList<>();
        List<JsonNode> words = new ArrayList<>();
        String previous = "";
        for (JsonNode item : items) {
            String id = item.path("id").asText();
            rejectIf(
                    Json.is(item, "reasoning")
                            && !item.path("encrypted_content").asText().equals(Json.digest(id)),
                    "The encrypted content of " + id + " is missing or could not be verified.");
            rejectIf(
                    id.startsWith("fc_r") && !previous.equals(id.replace("fc_", "rs_")),
                    id + " was provided without its required reasoning item.");
            if (Json.is(item, "function_call")) {
                calls.add(Map.entry(
                        item.path("call_id").asText(),
                        new Call(
                                item.path("name").asText(),
                                item.path("arguments").asText())));
            }
            words.addAll(Json.parts(item.path("content")));
            previous = id;
        }
        transcript.assistant(Json.text(words), calls);
        items.clear();
    }

    private ObjectNode response(Request request, Move move, Meter meter) {
        ObjectNode response = Json.object("id", "resp_" + serial.incrementAndGet(), "object", "response")
                .put("status", "completed")
                .put("model", model(request));
        ArrayNode output = response.putArray("output");
        if (!move.text().isEmpty()) {
            output.add(Json.object("type", "message", "id", "msg_" + serial.get(), "role", "assistant")
                    .set("content", Json.tree(List.of(Json.object("type", "output_text", "text", move.text())))));
        }
        for (Call call : move.calls()) {
            String suffix = (reasons(request) ? "r" : "") + serial.incrementAndGet();
            if (reasons(request)) {
                ObjectNode reasoning = Json.object("type", "reasoning", "id", "rs_" + suffix, "summary", List.of());
                output.add(reasoning.put(
                        "encrypted_content", asksForReasoning(request) ? Json.digest("rs_" + suffix) : null));
            }
            output.add(Json.object("type", "function_call", "id", "fc_" + suffix, "call_id", "call_" + suffix)
                    .put("name", call.name())
                    .put("arguments", call.arguments()));
        }
        List<JsonNode> prompt = new ArrayList<>(List.of(request.body().path("tools")));
        request.body().path("input").forEach(prompt::add);
        boolean implicit =
                !request.body().at("/prompt_cache_options/mode").asText().equals("explicit");
        IntPredicate breakpoint = part -> !hasBreakpoints(request)
                || prompt.get(part).findValue(BREAKPOINT) != null
                || (implicit && part == prompt.size() - 1);
        Tokens tokens = meter.charge(prompt, breakpoint, breakpoint, move);
        response.putObject("usage")
                .put("input_tokens", tokens.input())
                .put("output_tokens", tokens.output())
                .put("total_tokens", tokens.input() + tokens.output())
                .set("input_tokens_details", Json.object("cached_tokens", tokens.readFromCache()));
        return response;
    }

    private static Response incomplete(ObjectNode response, String reason) {
        return Response.of(
                200, response.put("status", "incomplete").set("incomplete_details", Json.object("reason", reason)));
    }

    /** Such a model finds a cached prefix only where the request marks one. */
    private boolean hasBreakpoints(Request request) {
        return model(request).startsWith("gpt-5.6");
    }

    private boolean reasons(Request request) {
        return !model(request).startsWith("gpt-4");
    }

    private static boolean asksForReasoning(Request request) {
        return request.body().path("include").toString().contains(ENCRYPTED);
    }

    private static String role(JsonNode item) {
        return item.path("role").asText();
    }
}
