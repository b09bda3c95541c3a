package io.physiclaw.agent.provider;

import java.time.Duration;

/** A temporary failure, after which the request may be retried. */
final class RetryableFailure extends RuntimeException {
    private final Duration askedPause;

    RetryableFailure(String sentence) {
        this(sentence, Duration.ZERO);
    }

    RetryableFailure(String sentence, Duration askedPause) {
        super(sentence);
        this.askedPause = askedPause;
    }

    Duration askedPause() {
        return askedPause;
    }
}
