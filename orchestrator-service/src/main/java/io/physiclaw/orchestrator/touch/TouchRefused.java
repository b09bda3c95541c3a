package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;

/** A refusal to touch, with the view from which the caller can choose again. */
public final class TouchRefused extends Problem {
    private static final long serialVersionUID = 1L;

    private final transient Observation view;

    public TouchRefused(String reason, Observation view) {
        this(Kind.OTHER, reason, view);
    }

    public TouchRefused(Kind kind, String reason, Observation view) {
        super(kind, reason);
        this.view = view;
    }

    public Observation view() {
        return view;
    }
}
