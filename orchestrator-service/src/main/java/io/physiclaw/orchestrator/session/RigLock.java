package io.physiclaw.orchestrator.session;

import com.google.common.util.concurrent.Uninterruptibles;
import io.grpc.Context;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.rig.AwaitedValue;
import io.physiclaw.orchestrator.rig.TimeLeft;
import io.physiclaw.orchestrator.rig.TimeSource;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * The lock on the rig. Callers get it in the order in which they came. The agent may reserve it for a session, during
 * which it goes first and the others may only look, and the owner may borrow it for set-up.
 */
public final class RigLock {
    private static final String SETTING_UP = "with its set-up";
    /** Each holds one of the server's workers while it waits. */
    private static final int MOST_WAITING = 32;
    /** Outlasts a look that waits for text, and leaves the call time for a gesture. */
    private static final Duration AGENTS_PATIENCE = Duration.ofSeconds(35);

    private static final Duration IDLE_BEFORE_TRIGGER = Duration.ofMinutes(1);

    /** A place in the queue. */
    private static final class Ticket {
        /** What others are told while they wait. */
        final String activity;

        Ticket(String activity) {
            this.activity = activity;
        }
    }

    private final Duration patience;
    private final TimeSource time;
    private final Object ownersStep = new Object();

    /** The first has the rig. */
    private final AwaitedValue<List<Ticket>> queue;

    private final AtomicLong useCount = new AtomicLong();
    private Optional<String> agent = Optional.empty();
    private OptionalLong clientLeftNanos = OptionalLong.empty();
    private volatile boolean closed;

    /** Changes only between the owner's steps. */
    private boolean lent;

    public RigLock(Duration patience, TimeSource time) {
        this.patience = patience;
        this.time = time;
        queue = new AwaitedValue<>(List.of(), time);
    }

    /** Runs work that only looks. */
    <T> T forLooking(String caller, Supplier<T> work) {
        boolean reserved = reservedBy().equals(Optional.of(caller));
        return take(new Ticket("with other calls"), reserved, reserved ? AGENTS_PATIENCE : patience, () -> {
            requireOpen();
            noteClientUse();
            try {
                return work.get();
            } finally {
                noteClientUse();
            }
        });
    }

    /** Runs work that may touch the phone. */
    <T> T forTouching(String caller, Supplier<T> work) {
        return forLooking(caller, () -> {
            if (reservedBy().filter(name -> !name.equals(caller)).isPresent()) {
                throw new Problem(
                        Problem.Kind.BUSY,
                        "The built-in agent holds the phone until its session ends. Meanwhile you may only look.");
            }
            return work.get();
        });
    }

    public <T> T forSetUp(Supplier<T> work) {
        return take(new Ticket(SETTING_UP), false, patience, () -> {
            requireOpen();
            return work.get();
        });
    }

    /**
     * Holds the lock for several steps and the pauses between them, in which the owner's hands are in the rig. Returns once
     * the current call has been cancelled, and any step has ended.
     */
    public void lendUntilCancelled(Runnable granted) {
        var cancelled = new CountDownLatch(1);
        Context.current().addListener(call -> cancelled.countDown(), Runnable::run);
        forSetUp(() -> {
            setLent(true);
            try {
                granted.run();
                Uninterruptibles.awaitUninterruptibly(cancelled);
                return cancelled;
            } finally {
                setLent(false);
            }
        });
    }

    public <T> T whileLent(Supplier<T> step) {
        synchronized (ownersStep) {
            if (!lent) {
                throw new Problem("The rig may have moved since this command began. Nothing was done; run it again.");
            }
            return step.get();
        }
    }

    /** Empty if the rig is now the agent's; otherwise why it cannot be yet. */
    public synchronized Optional<String> tryReserve(String caller, boolean triggered) {
        if (agent.isPresent()) {
            return Optional.of("Another session holds the phone.");
        }
        if (triggered
                && clientLeftNanos.stream().anyMatch(left -> time.nanos() - left < IDLE_BEFORE_TRIGGER.toNanos())) {
            return Optional.of("An MCP client has used the phone within the last minute.");
        }
        agent = Optional.of(caller);
        clientLeftNanos = OptionalLong.empty();
        return Optional.empty();
    }

    public synchronized void release(String caller) {
        agent = agent.filter(name -> !name.equals(caller));
    }

    public boolean isReserved() {
        return reservedBy().isPresent();
    }

    /** How often the lock has been taken, if nobody holds it now. */
    public Optional<Long> idleAfter() {
        return queue.get().isEmpty() ? Optional.of(useCount.get()) : Optional.empty();
    }

    /** Refuses whoever is waiting or comes later, and runs the last work once the present holder has finished. */
    public void closeWith(Runnable lastWork) {
        closed = true;
        take(new Ticket("stopping"), true, patience, () -> {
            lastWork.run();
            return closed;
        });
    }

    /** @param next whether it waits only for the present holder */
    private <T> T take(Ticket ticket, boolean next, Duration longestWait, Supplier<T> work) {
        queue.update(line -> {
            if (!next && line.size() > MOST_WAITING) {
                throw busy(line);
            }
            List<Ticket> longer = new ArrayList<>(line);
            longer.add(next ? Math.min(1, line.size()) : line.size(), ticket);
            return longer;
        });
        try {
            if (queue.await(longestWait, line -> Optional.of(line.get(0)).filter(ticket::equals))
                    .isEmpty()) {
                throw busy(queue.get());
            }
            useCount.incrementAndGet();
            return work.get();
        } finally {
            queue.update(
                    line -> line.stream().filter(other -> !other.equals(ticket)).toList());
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new Problem(Problem.Kind.CANCELLED, "The server is stopping.");
        }
        TimeLeft.requireSome();
    }

    private synchronized Optional<String> reservedBy() {
        return agent;
    }

    private synchronized void noteClientUse() {
        if (agent.isEmpty()) {
            clientLeftNanos = OptionalLong.of(time.nanos());
        }
    }

    private void setLent(boolean now) {
        synchronized (ownersStep) {
            lent = now;
        }
    }

    private static Problem busy(List<Ticket> line) {
        return new Problem(Problem.Kind.BUSY, "The rig is busy %s. Try again shortly.".formatted(line.get(0).activity));
    }
}
