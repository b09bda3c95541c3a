package io.physiclaw.orchestrator.session;

import com.google.common.base.Stopwatch;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.physiclaw.orchestrator.touch.Observation;
import java.time.Duration;
import java.util.Optional;

/** What each caller last saw, against which their next gesture is checked. */
final class LastViews {
    private static final int REMEMBERED_CALLERS = 64;
    private static final Duration DOUBT_AFTER_RESTART = Duration.ofMinutes(10);

    private final Cache<String, Observation> views = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(REMEMBERED_CALLERS)
            .build();
    private final Optional<Stopwatch> sinceRestart;

    /** @param lost the caller has none here, but may be going by one that a restart made the server forget */
    record LastView(Optional<Observation> observation, boolean lost) {}

    LastViews(boolean afterRestart) {
        sinceRestart = afterRestart ? Optional.of(Stopwatch.createStarted()) : Optional.empty();
    }

    LastView of(Caller caller) {
        Optional<Observation> observation = Optional.ofNullable(views.getIfPresent(caller.name()));
        boolean inDoubt = sinceRestart
                .filter(since -> since.elapsed().compareTo(DOUBT_AFTER_RESTART) < 0)
                .isPresent();
        return new LastView(observation, observation.isEmpty() && inDoubt);
    }

    void note(Caller caller, Observation observation) {
        views.put(caller.name(), observation);
    }

    void forget(String callerName) {
        views.invalidate(callerName);
    }
}
