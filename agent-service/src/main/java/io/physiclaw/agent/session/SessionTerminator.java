package io.physiclaw.agent.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.physiclaw.agent.journal.SessionEnding;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Ends a session. Any thread may do so, and the first decides the outcome. */
public final class SessionTerminator {
    private final CompletableFuture<SessionEnding> ending = new CompletableFuture<>();
    private final CompletableFuture<SessionEnding> aborted = new CompletableFuture<>();

    /** Nothing more is dispatched, but what is under way finishes. */
    public void end(SessionEnding how) {
        ending.complete(how);
    }

    /** Also cancels what is under way. */
    public void abort(SessionEnding how) {
        end(how);
        aborted.complete(how);
    }

    public void onAbort(Runnable cancel) {
        var unused = aborted.thenRun(cancel);
    }

    public boolean isOver() {
        return ending.isDone();
    }

    public boolean wasAborted() {
        return aborted.isDone();
    }

    /** Waits for the end. */
    public SessionEnding ending() {
        return ending.join();
    }

    /** Returns early if the session ends. */
    void pause(Duration time) {
        ending.thenApply(how -> true)
                .completeOnTimeout(false, time.toMillis(), MILLISECONDS)
                .join();
    }
}
