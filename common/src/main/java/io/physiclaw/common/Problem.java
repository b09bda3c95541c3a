package io.physiclaw.common;

import org.jspecify.annotations.Nullable;

/** A failure whose message says what happened and what to do, so it is shown without a stack trace. */
public class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String explanation;

    public Problem(String explanation) {
        this(explanation, null);
    }

    public Problem(String explanation, @Nullable Throwable cause) {
        super(explanation, cause);
        this.explanation = explanation;
    }

    @Override
    public String getMessage() {
        return explanation;
    }
}
