package io.physiclaw.common;

import org.jspecify.annotations.Nullable;

/** A failure whose message says what happened and what to do, so it is shown without a stack trace. */
public class Problem extends RuntimeException {
    /** What a program may go by. The message is for people and models, and may be reworded. */
    public enum Kind {
        CANCELLED,
        OUT_OF_TIME,
        /** Somebody else has the rig. */
        BUSY,
        /** A service or a device does not answer. */
        UNAVAILABLE,
        /** Nothing moves until the owner has helped the rig to find its carriage. */
        POSITION_UNKNOWN,
        /** The screen under a target is not what the view in which it was chosen showed. */
        STALE_VIEW,
        /** The screen changed while the stylus was over it. */
        SCREEN_CHANGED,
        NEEDS_APPROVAL,
        OTHER
    }

    private final Kind kind;
    private final String explanation;

    public Problem(String explanation) {
        this(explanation, null);
    }

    /** A problem that explains another further keeps that one's kind. */
    public Problem(String explanation, @Nullable Throwable cause) {
        this(cause instanceof Problem problem ? problem.kind : Kind.OTHER, explanation, cause);
    }

    public Problem(Kind kind, String explanation) {
        this(kind, explanation, null);
    }

    public Problem(Kind kind, String explanation, @Nullable Throwable cause) {
        super(explanation, cause);
        this.kind = kind;
        this.explanation = explanation;
    }

    public final Kind kind() {
        return kind;
    }

    @Override
    public String getMessage() {
        return explanation;
    }
}
