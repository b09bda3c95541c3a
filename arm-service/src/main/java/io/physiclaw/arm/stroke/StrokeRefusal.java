package io.physiclaw.arm.stroke;

import io.physiclaw.common.Problem;

/** A request that was turned down before anything moved. */
public final class StrokeRefusal extends Problem {
    private static final long serialVersionUID = 1L;

    public enum Reason {
        INVALID,
        NOT_READY,
        REPEATED,
        OUTSIDE_TRAVEL,
        OVERWORKED
    }

    private final Reason reason;

    public StrokeRefusal(Reason reason, String explanation) {
        super(explanation);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
