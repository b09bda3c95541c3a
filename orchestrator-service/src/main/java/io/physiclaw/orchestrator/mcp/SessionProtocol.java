package io.physiclaw.orchestrator.mcp;

import io.grpc.Context;
import io.grpc.Deadline;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.orchestrator.payment.PaymentGate;
import io.physiclaw.orchestrator.tools.Tool;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import jakarta.servlet.http.HttpServlet;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Revisions 2024-11-05 to 2025-11-25, in which {@code initialize} opens a session. */
final class SessionProtocol {
    private static final Executor WAITERS = DaemonThreads.pool("elicitation");

    private SessionProtocol() {}

    static HttpServlet serving(McpTools tools, McpJsonMapper json) {
        var transport = HttpServletStreamableServerTransportProvider.builder()
                .jsonMapper(json)
                .mcpEndpoint(McpEndpoint.PATH)
                .contextExtractor(RequestSender::extract)
                .build();
        McpServer.sync(transport)
                .jsonMapper(json)
                .serverInfo(McpTools.SERVER_NAME, tools.version())
                .instructions(tools.registry().instructions())
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                // The tools' own checks say what to do; a schema violation does not.
                .validateToolInputs(false)
                .requestTimeout(ToolRegistry.TIME_LIMIT)
                .tools(tools.offered().stream()
                        .map(tool -> new SyncToolSpecification(
                                McpTools.definition(tool), (exchange, request) -> call(tools, tool, exchange, request)))
                        .toList())
                .build();
        return transport;
    }

    /** The rig is free for others while the user thinks. The question and both rounds share one call's time. */
    private static McpSchema.CallToolResult call(
            McpTools tools, Tool tool, McpSyncServerExchange exchange, McpSchema.CallToolRequest request) {
        var deadline = Deadline.after(ToolRegistry.TIME_LIMIT.toMillis(), TimeUnit.MILLISECONDS);
        RequestSender sender = RequestSender.of(exchange.transportContext());
        McpSchema.CallToolResult result = tools.call(tool, request.arguments(), sender);
        Optional<PaymentGate.Question> question = sender.question().filter(any -> offersForms(exchange));
        if (question.isEmpty()) {
            return result;
        }
        try (var timed =
                sender.request().withDeadline(deadline, tools.registry().timer())) {
            return tools.resume(
                    tool,
                    request.arguments(),
                    new RequestSender(sender.caller(), timed),
                    question.get().id(),
                    ask(exchange, question.get().text(), timed));
        }
    }

    /** An offer that names no mode is one of forms. */
    private static boolean offersForms(McpSyncServerExchange exchange) {
        return Optional.ofNullable(exchange.getClientCapabilities())
                .map(McpSchema.ClientCapabilities::elicitation)
                .filter(offer -> offer.form() != null || offer.url() == null)
                .isPresent();
    }

    private static Elicitation.Answer ask(McpSyncServerExchange exchange, String question, Context call) {
        var form =
                McpSchema.ElicitFormRequest.builder(question, Elicitation.FORM).build();
        CompletableFuture<Elicitation.Answer> answer = CompletableFuture.supplyAsync(
                        () -> exchange.createElicitation(form), WAITERS)
                .thenApply(result -> Elicitation.answer(result.action(), result.content()))
                .exceptionally(failure -> Elicitation.Answer.NONE);
        call.addListener(ended -> answer.complete(Elicitation.Answer.NONE), Runnable::run);
        return answer.join();
    }
}
