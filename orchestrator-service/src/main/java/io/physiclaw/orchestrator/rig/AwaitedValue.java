package io.physiclaw.orchestrator.rig;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ListenableFuture;
import io.physiclaw.common.Problem;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A value that one thread changes and others wait on. */
public final class AwaitedValue<T> {
    private static final long LONGEST_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final TimeSource time;
    private T value;

    public AwaitedValue(T initial) {
        this(initial, TimeSource.REAL);
    }

    public AwaitedValue(T initial, TimeSource time) {
        this.time = time;
        value = initial;
    }

    public synchronized T get() {
        return value;
    }

    public synchronized T update(UnaryOperator<T> change) {
        value = change.apply(value);
        notifyAll();
        return value;
    }

    /** Asks ten times a second for what nobody announces. */
    public static <R> Optional<R> poll(TimeSource time, Duration patience, Supplier<Optional<R>> question) {
        return new AwaitedValue<>(question, time).await(patience, Supplier::get);
    }

    /** Waits for work that has a deadline of its own. */
    public static <R> R outcome(TimeSource time, ListenableFuture<R> work) throws ExecutionException {
        var awaited = new AwaitedValue<>(work, time);
        awaited.wakeAfter(work);
        awaited.await(Duration.ofDays(1), running -> Optional.of(running).filter(Future::isDone));
        return requireNonNull(Futures.getDone(work));
    }

    /** Has whoever waits then ask again. */
    public void wakeAfter(ListenableFuture<?> work) {
        work.addListener(() -> update(UnaryOperator.identity()), Runnable::run);
    }

    /** A sleep that ends with the call that this thread serves. */
    public static void pause(Duration length) {
        poll(TimeSource.REAL, length, Optional::empty);
    }

    /**
     * The first result that the value yields, or empty once the patience has run out.
     *
     * @throws Problem if the call that this thread serves is cancelled or out of time
     */
    public synchronized <R> Optional<R> await(Duration patience, Function<T, Optional<R>> result) {
        long deadline = time.nanos() + patience.toNanos();
        while (true) {
            Optional<R> found = result.apply(value);
            long left = deadline - time.nanos();
            if (found.isPresent() || left <= 0) {
                return found;
            }
            TimeLeft.requireSome();
            try {
                time.waitOn(this, Math.min(left, LONGEST_WAIT_NANOS));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new Problem(Problem.Kind.CANCELLED, "The server is stopping.", e);
            }
        }
    }
}
