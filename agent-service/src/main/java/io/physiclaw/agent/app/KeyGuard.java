package io.physiclaw.agent.app;

import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.common.settings.StoredKeys;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.lang.System.Logger.Level;

/** Checks every two seconds for an API key that was typed into config.toml, and hides it from other users. */
@Singleton
final class KeyGuard {
    private static final System.Logger LOG = System.getLogger(KeyGuard.class.getName());

    private final LiveSettings settings;
    private final StoredKeys keys;
    private volatile String lastFailure = "";

    KeyGuard(LiveSettings settings, Home home) {
        this.settings = settings;
        keys = new StoredKeys(home);
    }

    @Scheduled(every = "2s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void protect() {
        try {
            settings.whileLocked(keys::protect);
            lastFailure = "";
        } catch (Problem failure) {
            if (!lastFailure.equals(failure.getMessage())) {
                LOG.log(Level.WARNING, "The stored keys may be exposed. " + failure.getMessage());
            }
            lastFailure = failure.getMessage();
        }
    }
}
