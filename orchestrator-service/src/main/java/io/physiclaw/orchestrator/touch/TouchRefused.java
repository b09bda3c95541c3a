package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;

/** A refusal to touch, with the view from which the caller can choose again. */
public final class TouchRefused extends Problem {
    private final Observation observation;

    public TouchRefused(String reason, Observation observation) {
        this(Kind.OTHER, reason, observation);
    }

    public TouchRefused(Kind kind, String reason, Observation observation) {
        super(kind, reason);
        this.observation = observation;
    }

    public Observation observation() {
        return observation;
    }
}
