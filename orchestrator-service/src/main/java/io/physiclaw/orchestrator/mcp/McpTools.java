package io.physiclaw.orchestrator.mcp;

import io.modelcontextprotocol.spec.McpSchema;
import io.physiclaw.orchestrator.tools.Reply;
import io.physiclaw.orchestrator.tools.Tool;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The registry's tools in MCP's terms, which are alike in every revision.
 *
 * @param version the server's
 */
public record McpTools(ToolRegistry registry, List<Tool> offered, String version) {
    static final String SERVER_NAME = "physiclaw";
    private static final String FAILURE_KEY = "physiclaw/failure";

    static McpSchema.Tool definition(Tool tool) {
        var annotations = McpSchema.ToolAnnotations.builder()
                .title(tool.title())
                .readOnlyHint(tool.effect() == Tool.Effect.LOOKS)
                .destructiveHint(tool.effect() == Tool.Effect.MAY_BE_IRREVERSIBLE)
                .idempotentHint(tool.effect() != Tool.Effect.MAY_BE_IRREVERSIBLE)
                .openWorldHint(true)
                .build();
        return McpSchema.Tool.builder(tool.name(), tool.inputSchema())
                .title(tool.title())
                .description(tool.description())
                .annotations(annotations)
                .build();
    }

    McpSchema.CallToolResult call(Tool tool, @Nullable Map<String, Object> arguments, Sender sender) {
        Reply reply =
                registry.call(tool, Objects.requireNonNullElse(arguments, Map.of()), sender.caller(), sender.request());
        var result = McpSchema.CallToolResult.builder().isError(reply.failed());
        reply.failure()
                .ifPresent(kind -> result.meta(Map.of(FAILURE_KEY, kind.name().toLowerCase(Locale.ROOT))));
        if (reply.failed()) {
            result.addTextContent("Error executing tool %s: %s".formatted(tool.name(), reply.report()));
        } else if (!reply.report().isEmpty()) {
            result.addTextContent(reply.report());
        }
        reply.view().ifPresent(view -> {
            if (!view.getAnnotatedJpeg().isEmpty()) {
                String jpeg = Base64.getEncoder()
                        .encodeToString(view.getAnnotatedJpeg().toByteArray());
                result.addContent(
                        McpSchema.ImageContent.builder(jpeg, "image/jpeg").build());
            }
            result.addTextContent(reply.listing());
        });
        return result.build();
    }
}
