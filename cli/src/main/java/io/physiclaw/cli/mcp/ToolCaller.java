package io.physiclaw.cli.mcp;

import static io.modelcontextprotocol.spec.McpSchema.METHOD_TOOLS_CALL;
import static io.modelcontextprotocol.spec.McpSchema.METHOD_TOOLS_LIST;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Streams;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.physiclaw.cli.rig.McpLocation;
import io.physiclaw.cli.rig.ToolResult;
import io.physiclaw.common.Problem;
import java.util.List;
import java.util.Map;

/** Calls one tool, once. However this process ends, its connection closes, and the call stops before its next touch. */
public final class ToolCaller {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Upstream server;

    public ToolCaller(McpLocation endpoint) {
        server = new Upstream(() -> ServerAddress.of(endpoint), "cli");
    }

    public ToolResult call(String tool, Map<String, Object> arguments) {
        List<String> tools = Streams.stream(ask(METHOD_TOOLS_LIST, Map.of()).path("tools"))
                .map(known -> known.path("name").asText())
                .toList();
        if (!tools.contains(tool)) {
            throw new Problem("There is no tool \"%s\". The tools are: %s.".formatted(tool, String.join(", ", tools)));
        }
        JsonNode result = ask(METHOD_TOOLS_CALL, Map.of("name", tool, "arguments", arguments));
        return new ToolResult(JSON.convertValue(result, CallToolResult.class));
    }

    private JsonNode ask(String method, Map<String, Object> params) {
        Upstream.Outcome outcome = server.send(method, JSON.valueToTree(params)).join();
        if (outcome instanceof Upstream.Unanswered unanswered) {
            throw new Problem(method.equals(METHOD_TOOLS_CALL) ? unanswered.ofToolCall() : unanswered.reason());
        }
        JsonNode response = ((Upstream.Answered) outcome).response();
        if (response.has("error")) {
            throw new Problem("The server refused the call: "
                    + response.at("/error/message").asText());
        }
        return response.path("result");
    }
}
