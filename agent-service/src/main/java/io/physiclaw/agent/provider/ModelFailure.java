package io.physiclaw.agent.provider;

import com.google.common.base.Ascii;
import io.physiclaw.common.Problem;
import java.time.Duration;

/** Why a model gave no reply. The message holds no key. */
public final class ModelFailure extends Problem {
    private static final int LONGEST_EXCERPT = 300;

    public enum Reason {
        /** A shorter history may succeed. */
        OVERFLOW,
        /** The provider's content filter refused the request or the reply. */
        FILTERED,
        /** Only the owner can cure it, and the message says how. */
        INCURABLE,
        /** The provider stayed overloaded, silent or unintelligible. A later session may succeed. */
        GAVE_UP,
        CANCELLED
    }

    private final Reason reason;

    private final Duration pause;

    public ModelFailure(Reason reason, String explanation) {
        this(reason, explanation, Duration.ZERO);
    }

    public ModelFailure(Reason reason, String explanation, Duration pause) {
        super(explanation);
        this.reason = reason;
        this.pause = pause;
    }

    /** A provider's words, on one line and short enough for a message. */
    public static String excerpt(String words) {
        return Ascii.truncate(words.replaceAll("[\\s\\p{Cc}]+", " ").strip(), LONGEST_EXCERPT, "…");
    }

    /** For how long the provider has asked not to be called. */
    public Duration pause() {
        return pause;
    }

    public Reason reason() {
        return reason;
    }
}
