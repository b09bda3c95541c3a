package io.physiclaw.cli.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import io.modelcontextprotocol.spec.ProtocolVersions;
import java.util.List;

/** The messages that the bridge writes itself. A response gets its id when it is sent. */
final class BridgeMessages {
    private static final List<String> SESSION_REVISIONS = List.of(
            ProtocolVersions.MCP_2024_11_05,
            ProtocolVersions.MCP_2025_03_26,
            ProtocolVersions.MCP_2025_06_18,
            ProtocolVersions.MCP_2025_11_25);

    private static final String RESERVED_META_PREFIX = "io.modelcontextprotocol/";

    private BridgeMessages() {}

    /** From revision 2026-07-28, each request names its revision, and there is no {@code initialize}. */
    static boolean isStateless(JsonNode params) {
        return params.path("_meta").has(MetaKeys.PROTOCOL_VERSION);
    }

    static ObjectNode notification(String method) {
        return envelope().put("method", method);
    }

    static ObjectNode result(JsonNode result) {
        return envelope().set("result", result);
    }

    static ObjectNode emptyResult() {
        return result(object());
    }

    static ObjectNode error(int code, String message) {
        return envelope().set("error", object().put("code", code).put("message", message));
    }

    /** A model is shown a failed tool's text, but seldom a protocol error's. */
    static ObjectNode toolFailure(String tool, String reason) {
        ObjectNode result = object().put("resultType", "complete").put("isError", true);
        result.putArray("content")
                .addObject()
                .put("type", "text")
                .put("text", "Error executing tool %s: %s".formatted(tool, reason));
        return result(result);
    }

    /** @param discovery the server's result for {@code server/discover}, or a missing node */
    static ObjectNode initializeResult(String wantedRevision, JsonNode discovery) {
        ObjectNode result = object().put(
                        "protocolVersion",
                        SESSION_REVISIONS.contains(wantedRevision) ? wantedRevision : ProtocolVersions.MCP_2025_11_25);
        result.putObject("capabilities").putObject("tools").put("listChanged", true);
        result.putObject("serverInfo")
                .put("name", "physiclaw")
                .put(
                        "version",
                        discovery
                                .path("_meta")
                                .path(MetaKeys.SERVER_INFO)
                                .path("version")
                                .asText("unknown"));
        if (discovery.has("instructions")) {
            result.set("instructions", discovery.get("instructions"));
        }
        return result(result);
    }

    /** Takes out what the revisions with sessions do not know. */
    static ObjectNode forSession(ObjectNode response) {
        if (response.get("result") instanceof ObjectNode result) {
            result.remove(List.of("resultType", "ttlMs", "cacheScope"));
            if (result.get("_meta") instanceof ObjectNode meta) {
                meta.properties().removeIf(entry -> entry.getKey().startsWith(RESERVED_META_PREFIX));
                if (meta.isEmpty()) {
                    result.remove("_meta");
                }
            }
        }
        return response;
    }

    private static ObjectNode envelope() {
        return object().put("jsonrpc", "2.0");
    }

    private static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }
}
