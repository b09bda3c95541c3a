package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.view.Observation;

/** A refusal to touch, with the view from which the caller can choose again. */
public final class Declined extends Problem {
    private static final long serialVersionUID = 1L;

    private final transient Observation view;

    public Declined(String reason, Observation view) {
        this(Kind.OTHER, reason, view);
    }

    public Declined(Kind kind, String reason, Observation view) {
        super(kind, reason);
        this.view = view;
    }

    public Observation view() {
        return view;
    }
}
