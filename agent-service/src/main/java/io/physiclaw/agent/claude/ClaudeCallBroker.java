package io.physiclaw.agent.claude;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import io.physiclaw.agent.claude.ClaudeAssignment.Answer;
import io.physiclaw.agent.claude.ClaudeCode.Ending;
import io.physiclaw.agent.provider.Usage;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Passes the {@code claude} command's tool calls and reports to the session. The first ending counts, and no call
 * starts after it.
 */
final class ClaudeCallBroker implements AutoCloseable {
    private static final Answer OVER = new Answer("The session is over.", Optional.empty(), true, true);

    private static final int OUTPUT_LAG_S = 5;

    private final Map<String, CompletableFuture<String>> replies = new ConcurrentHashMap<>();
    private final ClaudeAssignment assignment;
    private final ReentrantLock calling = new ReentrantLock(true);
    private final CompletableFuture<Ending> ending = new CompletableFuture<>();
    private volatile long lastActivity = System.nanoTime();

    ClaudeCallBroker(ClaudeAssignment assignment) {
        this.assignment = assignment;
    }

    /** The output names each call that is to come. */
    void announce(String callId, String reply) {
        replyOf(callId).complete(reply);
    }

    /** @param announced whether the call's id is the command's own, although its announcement may still be unread */
    Answer call(ToolExecutionRequest call, boolean announced) {
        String reply = announced
                ? replyOf(call.id())
                        .completeOnTimeout(call.id(), OUTPUT_LAG_S, TimeUnit.SECONDS)
                        .join()
                : call.id();
        calling.lock();
        try {
            Answer answer = ending.isDone() ? OVER : assignment.handler().run(call, reply);
            if (answer.last()) {
                end(Ending.CLOSED);
            }
            return answer;
        } catch (RuntimeException e) {
            fail(e);
            return OVER;
        } finally {
            noteActivity();
            calling.unlock();
        }
    }

    void spent(Usage usage) {
        if (!assignment.listener().spent(usage)) {
            end(Ending.STOPPED);
        }
    }

    void endedWithText(String words) {
        assignment.listener().endedWithText(words);
        end(Ending.NO_TOOL_CALL);
    }

    void noteActivity() {
        lastActivity = System.nanoTime();
    }

    /** Time spent in our own tools does not count. */
    Duration silence() {
        return calling.isLocked() ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - lastActivity);
    }

    void end(Ending how) {
        ending.complete(how);
    }

    void fail(RuntimeException failure) {
        ending.completeExceptionally(failure);
    }

    /** Throws the failure, if that is how it ended. */
    Optional<Ending> endingWithin(Duration time) {
        try {
            return Optional.of(ending.get(time.toMillis(), TimeUnit.MILLISECONDS));
        } catch (ExecutionException e) {
            throw (RuntimeException) Objects.requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        } catch (TimeoutException e) {
            return Optional.empty();
        }
    }

    /** Waits for a call in progress, since a gesture is never left halfway. */
    @Override
    public void close() {
        end(Ending.STOPPED);
        calling.lock();
        try {
            noteActivity();
        } finally {
            calling.unlock();
        }
    }

    private CompletableFuture<String> replyOf(String callId) {
        return replies.computeIfAbsent(callId, id -> new CompletableFuture<>());
    }
}
