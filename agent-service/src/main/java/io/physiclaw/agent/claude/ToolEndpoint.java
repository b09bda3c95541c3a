package io.physiclaw.agent.claude;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpSchema;
import io.physiclaw.agent.provider.LenientJson;
import io.physiclaw.agent.provider.ToolSchemas;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/** The MCP server through which the {@code claude} command calls one session's tools. */
final class ToolEndpoint implements AutoCloseable {
    static final String NAME = "physiclaw";

    private static final String CALL_ID = "claudecode/toolUseId";
    private static final ObjectMapper TREES = new ObjectMapper();
    private static final McpJsonMapper JSON = new JacksonMcpJsonMapper(TREES);

    private final McpPort port = new McpPort(JSON);

    ToolEndpoint(List<ToolSpecification> tools, ClaudeCallBroker broker) throws IOException {
        var server = McpServer.sync(port)
                .jsonMapper(JSON)
                .serverInfo(NAME, "1")
                .immediateExecution(true)
                // The tools' own checks say what to do, and count towards the session's limits.
                .validateToolInputs(false);
        for (ToolSpecification tool : tools) {
            Map<String, Object> schema = TREES.convertValue(ToolSchemas.of(tool), new TypeReference<>() {});
            server.toolCall(
                    McpSchema.Tool.builder(tool.name(), schema)
                            .description(tool.description())
                            .build(),
                    (context, request) -> call(request, broker));
        }
        server.build();
    }

    /** What a client needs to connect, the token included. */
    JsonNode clientConfig() {
        ObjectNode config = LenientJson.object();
        config.putObject("mcpServers")
                .putObject(NAME)
                .put("type", "http")
                .put("url", port.url())
                .putObject("headers")
                .put("Authorization", port.authorization());
        return config;
    }

    @Override
    public void close() {
        port.close();
    }

    private static McpSchema.CallToolResult call(McpSchema.CallToolRequest request, ClaudeCallBroker broker) {
        Optional<Object> id = Optional.ofNullable(request.meta()).map(meta -> meta.get(CALL_ID));
        ClaudeAssignment.Answer answer = broker.call(
                ToolExecutionRequest.builder()
                        .id(id.orElseGet(UUID::randomUUID).toString())
                        .name(request.name())
                        .arguments(TREES.valueToTree(Objects.requireNonNullElse(request.arguments(), Map.of()))
                                .toString())
                        .build(),
                id.isPresent());
        var result = McpSchema.CallToolResult.builder().isError(answer.failed()).addTextContent(answer.text());
        answer.picture()
                .ifPresent(picture ->
                        result.addContent(McpSchema.ImageContent.builder(picture.base64(), picture.mimeType())
                                .build()));
        return result.build();
    }
}
