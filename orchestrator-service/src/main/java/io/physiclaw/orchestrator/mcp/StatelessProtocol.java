package io.physiclaw.orchestrator.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.modern.McpHttp;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.InputResponses;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import io.modelcontextprotocol.modern.server.transport.HttpServletMcpTransport;
import io.physiclaw.orchestrator.tools.Tool;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Revision 2026-07-28, in which each request stands alone. The SDK has a second set of types for it. */
final class StatelessProtocol {
    /** The tools' own checks say what to do; a schema violation does not. */
    private static final JsonSchemaValidator LEFT_TO_THE_TOOLS =
            (schema, arguments) -> JsonSchemaValidator.ValidationResponse.asValid("");

    private static final String QUESTION = "payment";

    private StatelessProtocol() {}

    static boolean isSpokenIn(HttpServletRequest request, JsonNode message) {
        return message.at("/params/_meta").has(McpSchema.MetaKeys.PROTOCOL_VERSION)
                || McpSchema.LATEST_PROTOCOL_VERSION.equals(request.getHeader(McpHttp.Headers.MCP_PROTOCOL_VERSION));
    }

    static HttpServlet serving(McpTools tools, McpJsonMapper json) {
        var repository = new Repository(
                tools.offered().stream().map(tool -> adapt(tool, tools, json)).toList());
        McpServer server = McpServer.builder()
                .jsonMapper(json)
                .serverInfo(McpSchema.Implementation.builder(McpTools.SERVER_NAME, tools.version())
                        .build())
                .instructions(tools.registry().instructions())
                .feature(ToolsFeature.ofSync(repository, json, LEFT_TO_THE_TOOLS, 0, McpSchema.CacheScope.PRIVATE))
                .build();
        return HttpServletMcpTransport.builder(server)
                .jsonMapper(json)
                .endpoint(McpEndpoint.PATH)
                .contextExtractor(RequestSender::extract)
                .build();
    }

    private static McpSyncTool adapt(Tool tool, McpTools tools, McpJsonMapper json) {
        return McpSyncTool.of(
                json.convertValue(McpTools.definition(tool), McpSchema.Tool.class),
                (context, request) -> McpSyncResponse.result(call(tool, tools, json, context, request)));
    }

    /** A question is the call's result, and the client makes the call again with the answer. */
    private static McpSchema.CallToolOutcome call(
            Tool tool,
            McpTools tools,
            McpJsonMapper json,
            McpRequestContext context,
            McpSchema.CallToolRequest request) {
        RequestSender sender = RequestSender.of(context.transportContext());
        String asked = request.requestState();
        var result = asked == null
                ? tools.call(tool, request.arguments(), sender)
                : tools.resume(tool, request.arguments(), sender, asked, answerIn(request, json));
        return sender.question()
                .filter(any -> asked == null && context.clientCapabilities().supportsElicitationForm())
                .<McpSchema.CallToolOutcome>map(question -> McpSchema.InputRequiredResult.builder()
                        .elicit(
                                QUESTION,
                                McpSchema.ElicitFormRequest.builder(question.text(), Elicitation.FORM)
                                        .build())
                        .requestState(question.id())
                        .build())
                .orElseGet(() -> json.convertValue(result, McpSchema.CallToolResult.class));
    }

    private static Elicitation.Answer answerIn(McpSchema.CallToolRequest request, McpJsonMapper json) {
        return Optional.ofNullable(request.inputResponses())
                .filter(answers -> answers.containsKey(QUESTION))
                .map(answers -> InputResponses.get(answers, QUESTION, McpSchema.ElicitResult.class, json))
                .map(answer -> Elicitation.answer(answer.action(), answer.content()))
                .orElse(Elicitation.Answer.NONE);
    }

    private record Repository(List<McpSyncTool> tools) implements McpSyncToolRepository {
        @Override
        public ToolsPage list(McpRequestContext context, @Nullable String cursor) {
            return ToolsPage.of(tools.stream().map(McpSyncTool::definition).toList());
        }

        @Override
        public @Nullable McpSyncTool find(McpRequestContext context, String name) {
            return tools.stream()
                    .filter(tool -> tool.definition().name().equals(name))
                    .findFirst()
                    .orElse(null);
        }
    }
}
