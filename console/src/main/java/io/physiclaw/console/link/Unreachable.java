package io.physiclaw.console.link;

import io.physiclaw.common.Problem;

/** A service did not answer, so the request was not at fault. */
public final class Unreachable extends Problem {
    Unreachable(String explanation, Throwable cause) {
        super(explanation, cause);
    }
}
