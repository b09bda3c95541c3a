package io.physiclaw.orchestrator.control;

import com.google.common.base.Stopwatch;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.time.Duration;
import java.util.Optional;

/** What each caller last saw, against which their next gesture is checked. */
final class LastViews {
    private static final int REMEMBERED_CALLERS = 64;
    private static final Duration DOUBT_AFTER_CRASH = Duration.ofMinutes(10);

    private final Cache<String, Sight> views = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(REMEMBERED_CALLERS)
            .build();
    private final Optional<Stopwatch> sinceCrash;

    /** @param lost the caller has none here, but may be going by one that a crash made the server forget */
    record LastView(Optional<Sight> sight, boolean lost) {}

    LastViews(boolean afterCrash) {
        sinceCrash = afterCrash ? Optional.of(Stopwatch.createStarted()) : Optional.empty();
    }

    LastView of(Caller caller) {
        Optional<Sight> sight = Optional.ofNullable(views.getIfPresent(caller.name()));
        boolean inDoubt = sinceCrash
                .filter(since -> since.elapsed().compareTo(DOUBT_AFTER_CRASH) < 0)
                .isPresent();
        return new LastView(sight, sight.isEmpty() && inDoubt);
    }

    void note(Caller caller, Sight sight) {
        views.put(caller.name(), sight);
    }

    void forget(String callerName) {
        views.invalidate(callerName);
    }
}
