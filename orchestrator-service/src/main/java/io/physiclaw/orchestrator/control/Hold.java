package io.physiclaw.orchestrator.control;

import com.google.common.base.Stopwatch;
import io.physiclaw.common.Problem;
import java.time.Duration;
import java.util.Optional;

/** The agent's hold on the phone, during which other callers may only look. */
public final class Hold {
    private static final Duration IDLE_BEFORE_TRIGGER = Duration.ofMinutes(1);

    private Optional<String> holder = Optional.empty();
    private Optional<Stopwatch> othersIdle = Optional.empty();

    /** Empty if the hold was taken; otherwise why it cannot be yet. */
    public synchronized Optional<String> tryTake(String callerName, boolean triggered) {
        if (holder.isPresent()) {
            return Optional.of("Another session holds the phone.");
        }
        if (triggered
                && othersIdle
                        .filter(idle -> idle.elapsed().compareTo(IDLE_BEFORE_TRIGGER) < 0)
                        .isPresent()) {
            return Optional.of("An MCP client has used the phone within the last minute.");
        }
        holder = Optional.of(callerName);
        othersIdle = Optional.empty();
        return Optional.empty();
    }

    public synchronized void release(String callerName) {
        holder = holder.filter(name -> !name.equals(callerName));
    }

    public synchronized boolean isTaken() {
        return holder.isPresent();
    }

    synchronized boolean isHeldBy(Caller caller) {
        return holder.equals(Optional.of(caller.name()));
    }

    synchronized void requireFreeFor(Caller caller) {
        if (holder.filter(name -> !name.equals(caller.name())).isPresent()) {
            throw new Problem(
                    "The built-in agent holds the phone until its session ends. Meanwhile you may only look.");
        }
    }

    synchronized void noteUse() {
        if (holder.isEmpty()) {
            othersIdle = Optional.of(Stopwatch.createStarted());
        }
    }
}
