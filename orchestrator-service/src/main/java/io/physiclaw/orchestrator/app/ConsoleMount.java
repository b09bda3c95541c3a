package io.physiclaw.orchestrator.app;

import io.physiclaw.common.app.Throttle;
import io.physiclaw.common.link.Credential;
import io.physiclaw.console.Console;
import io.physiclaw.orchestrator.mcp.RequestGuard;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Objects;

/** Hosts the console. It signs its users in itself, so its paths skip the check of MCP's token, and only that. */
@Singleton
final class ConsoleMount {
    private static final int BEFORE_THE_TOKEN_CHECK = 1001;

    private final Console console;
    private final RequestGuard guard;
    private final Throttle otherSites = new Throttle();

    ConsoleMount(Orchestrator orchestrator, Vertx vertx) {
        console = new Console(orchestrator.settings, vertx);
        guard = new RequestGuard(orchestrator.settings.server(), orchestrator.credential(Credential.Link.MCP));
    }

    void mount(@Observes Filters filters) {
        filters.register(this::route, BEFORE_THE_TOKEN_CHECK);
    }

    void stop(@Observes ShutdownEvent event) {
        console.close();
    }

    private void route(RoutingContext route) {
        if (!console.serves(route.normalizedPath())) {
            route.next();
            return;
        }
        HttpServerRequest request = route.request();
        guard.checkSite(Objects.toString(request.authority(), null), request.getHeader("Origin"))
                .ifPresentOrElse(
                        refusal -> {
                            if (otherSites.admits(route, false)) {
                                route.response().setStatusCode(refusal.status()).end(refusal.reason());
                            }
                        },
                        () -> console.handle(request));
    }
}
