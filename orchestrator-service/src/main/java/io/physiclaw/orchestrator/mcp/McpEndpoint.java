package io.physiclaw.orchestrator.mcp;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema;
import io.physiclaw.orchestrator.tools.PhoneTools;
import io.physiclaw.orchestrator.tools.Reply;
import io.physiclaw.orchestrator.tools.Tool;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import jakarta.servlet.http.HttpServlet;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;

/** Serves the registry's tools over MCP's streamable HTTP. */
public final class McpEndpoint {
    public static final String PATH = "/mcp";

    private McpEndpoint() {}

    public static HttpServlet serving(ToolRegistry registry, String version) {
        var json = new JacksonMcpJsonMapper(new ObjectMapper());
        var transport = HttpServletStreamableServerTransportProvider.builder()
                .jsonMapper(json)
                .mcpEndpoint(PATH)
                .build();
        McpServer.sync(transport)
                .jsonMapper(json)
                .serverInfo("physiclaw", version)
                .instructions(PhoneTools.INSTRUCTIONS)
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                // The tools' own checks say what to do; a schema violation does not.
                .validateToolInputs(false)
                .tools(registry.tools().stream()
                        .map(tool -> specification(registry, tool))
                        .toList())
                .build();
        return transport;
    }

    private static SyncToolSpecification specification(ToolRegistry registry, Tool tool) {
        var annotations = McpSchema.ToolAnnotations.builder()
                .title(tool.title())
                .readOnlyHint(tool.effect() == Tool.Effect.LOOKS)
                .destructiveHint(tool.effect() == Tool.Effect.MAY_BE_IRREVERSIBLE)
                .idempotentHint(tool.effect() != Tool.Effect.MAY_BE_IRREVERSIBLE)
                .openWorldHint(true)
                .build();
        return new SyncToolSpecification(
                McpSchema.Tool.builder(tool.name(), tool.inputSchema())
                        .title(tool.title())
                        .description(tool.description())
                        .annotations(annotations)
                        .build(),
                (exchange, request) ->
                        result(registry.call(tool, Objects.requireNonNullElse(request.arguments(), Map.of()))));
    }

    private static McpSchema.CallToolResult result(Reply reply) {
        return McpSchema.CallToolResult.builder()
                .content(reply.blocks().stream().map(McpEndpoint::content).toList())
                .isError(reply.failed())
                .build();
    }

    private static McpSchema.Content content(Reply.Block block) {
        if (block instanceof Reply.Jpeg jpeg) {
            return McpSchema.ImageContent.builder(
                            Base64.getEncoder().encodeToString(jpeg.bytes().toByteArray()), "image/jpeg")
                    .build();
        }
        return McpSchema.TextContent.builder(((Reply.Text) block).text()).build();
    }
}
