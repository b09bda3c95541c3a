package io.physiclaw.orchestrator.mcp;

import io.grpc.Context;
import io.modelcontextprotocol.common.McpTransportContext;
import io.physiclaw.orchestrator.payment.PaymentGate;
import io.physiclaw.orchestrator.session.Caller;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.Optional;

/**
 * Who sent a request, carried through the SDK to the tool's handler.
 *
 * @param request ends if the client cancels
 */
record RequestSender(Caller caller, Context request) {
    private static final String KEY = "sender";

    /** Empty for a caller whose payments need no approval. */
    Optional<PaymentGate> paymentGate() {
        return caller.gate() instanceof PaymentGate gate ? Optional.of(gate) : Optional.empty();
    }

    /** What the user could be asked, after a call that was refused for want of approval. */
    Optional<PaymentGate.Question> question() {
        return paymentGate().flatMap(PaymentGate::question);
    }

    void attachTo(HttpServletRequest received) {
        received.setAttribute(KEY, this);
    }

    static McpTransportContext extract(HttpServletRequest received) {
        return McpTransportContext.create(Map.of(KEY, received.getAttribute(KEY)));
    }

    static RequestSender of(McpTransportContext context) {
        return (RequestSender) context.get(KEY);
    }
}
