package io.physiclaw.agent.phone;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.grpc.Context;
import io.grpc.StatusRuntimeException;
import io.physiclaw.proto.tools.ToolCall;
import io.physiclaw.proto.tools.ToolReply;
import io.physiclaw.proto.tools.ToolsGrpc;
import java.util.Map;

/** The agent's reservation of the phone, through which it calls tools until it closes the lease. */
public final class PhoneLease implements AutoCloseable {
    /** The orchestrator ends every call within 50 s. */
    private static final int DEADLINE_S = 90;

    private final ToolsGrpc.ToolsBlockingStub tools;
    private final String id;
    private final Context.CancellableContext context;

    PhoneLease(ToolsGrpc.ToolsBlockingStub tools, String id, Context.CancellableContext context) {
        this.tools = tools;
        this.id = id;
        this.context = context;
    }

    /** @throws LinkLost if no reply came */
    public ToolReply call(String tool, String argumentsJson) {
        var call = ToolCall.newBuilder()
                .setHoldId(id)
                .setName(tool)
                .setArgumentsJson(argumentsJson)
                .build();
        Context outer = context.attach();
        try {
            return tools.withDeadlineAfter(DEADLINE_S, SECONDS).call(call);
        } catch (StatusRuntimeException e) {
            throw new LinkLost(e);
        } finally {
            context.detach(outer);
        }
    }

    /** For a reply that no model will see. */
    public ToolReply callWithoutPicture(String tool, Map<String, ?> arguments) {
        var json = JsonNodeFactory.instance.objectNode().put("picture", false);
        arguments.forEach(json::putPOJO);
        return call(tool, json.toString());
    }

    /** From any thread. A call that is under way stops before its next touch. */
    @Override
    public void close() {
        context.close();
    }
}
