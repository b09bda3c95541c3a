package io.physiclaw.agent.phone;

import io.grpc.Status;
import io.physiclaw.common.Problem;

/** The orchestrator gave no reply, so a call that was under way may have touched the screen. */
public final class LinkLost extends Problem {
    LinkLost(Throwable cause) {
        super(
                "The orchestrator did not answer (%s). See `physiclaw status`."
                        .formatted(Status.fromThrowable(cause).getCode()),
                cause);
    }
}
