package io.physiclaw.arm.stroke;

import io.physiclaw.common.Problem;

/** A request that was turned down before anything moved. */
public final class StrokeRefusal extends Problem {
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

    public static StrokeRefusal invalid(String explanation) {
        return new StrokeRefusal(Reason.INVALID, explanation);
    }

    static StrokeRefusal notReady(String explanation) {
        return new StrokeRefusal(Reason.NOT_READY, explanation);
    }

    public Reason reason() {
        return reason;
    }
}
