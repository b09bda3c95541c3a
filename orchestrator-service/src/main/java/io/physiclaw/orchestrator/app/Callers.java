package io.physiclaw.orchestrator.app;

import io.physiclaw.common.settings.Settings;
import io.physiclaw.orchestrator.payment.Approvals;
import io.physiclaw.orchestrator.payment.PayingTask;
import io.physiclaw.orchestrator.session.Caller;
import io.physiclaw.orchestrator.session.PhoneAccess;
import io.physiclaw.orchestrator.touch.TouchGate;
import jakarta.inject.Singleton;

/** Gives each MCP client, and the console, the payment gate that the settings ask for. */
@Singleton
final class Callers {
    private final boolean guardsPayments;
    private final Approvals approvals;
    private final PhoneAccess phone;

    Callers(Settings settings, Approvals approvals, PhoneAccess phone) {
        guardsPayments = settings.server().guardsPayments();
        this.approvals = approvals;
        this.phone = phone;
    }

    /** @param description tells the owner who wants to pay */
    Caller named(String name, String description) {
        return new Caller(
                name, guardsPayments ? approvals.gateForClient(new PayingTask(name, "", description)) : TouchGate.OPEN);
    }

    void forget(String name) {
        phone.forget(name);
        approvals.endCheckoutOf(new PayingTask(name, "", ""));
    }
}
