package io.physiclaw.console.web;

import io.physiclaw.common.Problem;

/** A refusal of a request, with its HTTP status. */
public final class HttpRefusal extends Problem {
    private final int status;

    public HttpRefusal(int status, String explanation) {
        super(explanation);
        this.status = status;
    }

    int status() {
        return status;
    }
}
