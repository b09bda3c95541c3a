package io.physiclaw.agent.trigger;

import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.phone.LinkLost;
import io.physiclaw.agent.session.SessionListener;
import io.physiclaw.agent.session.SessionTerminator;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** A terminal at which the owner waits for one task's session. */
public final class TerminalWaiter {
    final SessionListener listener;
    final Consumer<String> progress;
    final SessionTerminator terminator = new SessionTerminator();
    final CompletableFuture<SessionRecord> session = new CompletableFuture<>();
    private final AtomicBoolean toldOfOutage = new AtomicBoolean();

    /** @param progress is told why the session has not begun */
    public TerminalWaiter(SessionListener listener, Consumer<String> progress) {
        this.listener = listener;
        this.progress = progress;
    }

    void waitFor(LinkLost outage) {
        if (!toldOfOutage.getAndSet(true)) {
            progress.accept(outage.getMessage() + " The task waits for it.");
        }
    }

    /** From any thread. The session stops before its next touch, or never starts. */
    public void stop() {
        terminator.abort(SessionEnding.stopped());
    }
}
