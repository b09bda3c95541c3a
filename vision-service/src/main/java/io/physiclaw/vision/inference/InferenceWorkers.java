package io.physiclaw.vision.inference;

import com.google.common.base.Throwables;
import io.physiclaw.common.DaemonThreads;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;

/** The threads that share the work on one screen. */
public final class InferenceWorkers {
    public static final int COUNT = Math.min(4, Runtime.getRuntime().availableProcessors());

    private static final ExecutorService POOL = Executors.newFixedThreadPool(COUNT, DaemonThreads.named("reader"));

    private InferenceWorkers() {}

    /** Work under way. Closing waits for it, so that its pictures outlive it whatever else fails. */
    public static final class Job<T> implements AutoCloseable {
        private final CompletableFuture<T> future;

        private Job(Supplier<T> work) {
            future = CompletableFuture.supplyAsync(work, POOL);
        }

        public T result() {
            try {
                return future.join();
            } catch (CompletionException e) {
                Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
                throw e;
            }
        }

        @Override
        public void close() {
            future.handle((result, failure) -> true).join();
        }
    }

    /** The work must not wait for another job. */
    public static <T> Job<T> start(Supplier<T> work) {
        return new Job<>(work);
    }

    /** Starts them in order. */
    public static <A, T> List<T> each(List<A> items, Function<A, T> work) {
        List<Job<T>> jobs =
                items.stream().map(item -> start(() -> work.apply(item))).toList();
        jobs.forEach(Job::close);
        return jobs.stream().map(Job::result).toList();
    }
}
