package io.physiclaw.orchestrator.mcp;

import io.grpc.Deadline;
import io.modelcontextprotocol.spec.McpSchema;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.rig.TimeLeft;
import io.physiclaw.orchestrator.tools.Tool;
import io.physiclaw.orchestrator.tools.ToolRegistry;
import io.physiclaw.orchestrator.tools.ToolResponse;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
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

    McpSchema.CallToolResult call(Tool tool, @Nullable Map<String, Object> arguments, RequestSender sender) {
        return result(
                tool,
                registry.call(
                        tool, Objects.requireNonNullElse(arguments, Map.of()), sender.caller(), sender.request()));
    }

    /**
     * Records the user's answer about a payment. After a yes the call is made afresh, so the guard holds a new view to
     * the control and the amount that were approved.
     */
    McpSchema.CallToolResult resume(
            Tool tool,
            @Nullable Map<String, Object> arguments,
            RequestSender sender,
            String id,
            Elicitation.Answer answer) {
        if (answer == Elicitation.Answer.NONE) {
            return refusal(
                    tool,
                    Problem.Kind.NEEDS_APPROVAL,
                    ("Approval needed: the user was asked and gave no answer. Nothing was touched. Ask them whether to"
                                    + " go on. Repeating this call asks again, or they can first run `physiclaw approve %s`.")
                            .formatted(id));
        }
        try {
            sender.paymentGate().ifPresent(gate -> gate.answer(id, answer == Elicitation.Answer.YES));
        } catch (Problem unsaved) {
            return refusal(tool, unsaved.kind(), unsaved.getMessage() + " Nothing was touched.");
        }
        if (answer == Elicitation.Answer.NO) {
            return refusal(
                    tool,
                    Problem.Kind.NEEDS_APPROVAL,
                    "The user did not approve this payment. Nothing was touched. Do not try another way.");
        }
        Deadline deadline = sender.request().getDeadline();
        return deadline != null && deadline.timeRemaining(TimeUnit.SECONDS) < TimeLeft.ROUND.toSeconds()
                ? refusal(
                        tool,
                        Problem.Kind.OUT_OF_TIME,
                        "The user approved, but too late for this call. Nothing was touched. Repeat the call.")
                : call(tool, arguments, sender);
    }

    private static McpSchema.CallToolResult refusal(Tool tool, Problem.Kind kind, String reason) {
        return result(tool, new ToolResponse(reason, Optional.of(kind), ChangeVerdict.UNKNOWN, Optional.empty(), ""));
    }

    private static McpSchema.CallToolResult result(Tool tool, ToolResponse response) {
        var result = McpSchema.CallToolResult.builder().isError(response.failed());
        response.failure()
                .ifPresent(kind -> result.meta(Map.of(FAILURE_KEY, kind.name().toLowerCase(Locale.ROOT))));
        if (response.failed()) {
            result.addTextContent("Error executing tool %s: %s".formatted(tool.name(), response.report()));
        } else if (!response.report().isEmpty()) {
            result.addTextContent(response.report());
        }
        response.view().ifPresent(view -> {
            if (!view.getAnnotatedJpeg().isEmpty()) {
                String jpeg = Base64.getEncoder()
                        .encodeToString(view.getAnnotatedJpeg().toByteArray());
                result.addContent(
                        McpSchema.ImageContent.builder(jpeg, "image/jpeg").build());
            }
            result.addTextContent(response.listing());
        });
        return result.build();
    }
}
