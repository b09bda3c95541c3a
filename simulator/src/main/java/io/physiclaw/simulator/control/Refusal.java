package io.physiclaw.simulator.control;

import io.physiclaw.common.Problem;

/** A problem with an HTTP status other than 400. */
final class Refusal extends Problem {
    final int status;

    Refusal(int status, String explanation) {
        super(explanation);
        this.status = status;
    }
}
