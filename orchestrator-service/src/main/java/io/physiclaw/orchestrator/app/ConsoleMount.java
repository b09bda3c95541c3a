package io.physiclaw.orchestrator.app;

import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.console.Console;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Hosts the console. It signs its users in itself, so its paths skip the check of MCP's token, and only that. */
@Singleton
final class ConsoleMount {
    private static final int BEFORE_THE_TOKEN_CHECK = HttpGuard.BEFORE_ALL_ROUTES + 1;

    private final Console console;
    private final HttpGuard guard;

    ConsoleMount(LiveSettings settings, Vertx vertx, HttpGuard guard) {
        console = new Console(settings, vertx);
        this.guard = guard;
    }

    void mount(@Observes Filters filters) {
        filters.register(this::route, BEFORE_THE_TOKEN_CHECK);
    }

    void stop(@Observes ShutdownEvent event) {
        console.close();
    }

    private void route(RoutingContext route) {
        if (console.serves(route.normalizedPath())) {
            guard.admitFromOwnSite(route, () -> console.handle(route.request()));
        } else {
            route.next();
        }
    }
}
