package io.physiclaw.orchestrator.payment;

import io.physiclaw.common.link.NtfyListener;
import io.physiclaw.common.link.NtfyTopic;
import io.physiclaw.common.link.PaymentReply;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicReference;

/** Listens for the owner's presses of Approve or Deny in ntfy. */
public final class ApprovalButtons {
    /** Enough for a restart. A code works once, so hearing a press again does no harm. */
    private static final Duration LOOKS_BACK = Duration.ofMinutes(10);

    private ApprovalButtons() {}

    public static NtfyListener listen(NtfyTopic topic, Approvals approvals) {
        var since = new AtomicReference<>(
                Long.toString(Instant.now().minus(LOOKS_BACK).getEpochSecond()));
        return new NtfyListener(topic, since::get, message -> {
            PaymentReply.in(message.text()).filter(any -> message.trusted()).ifPresent(approvals::decideByButton);
            since.set(message.id());
        });
    }
}
