package io.physiclaw.common.app;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/**
 * Says that the service is alive, and nothing more, to anyone. A rig that is unplugged or uncalibrated is no failure,
 * since a restart would not mend it. It has no rate limit, which a flood could use up, and costs little more than a refusal.
 */
@Singleton
public final class Health {
    public static final String PATH = "/health";

    private static final int BEFORE_ANY_GUARD = 100_000;

    public void register(@Observes Filters filters) {
        filters.register(this::answer, BEFORE_ANY_GUARD);
    }

    private void answer(RoutingContext route) {
        if (!PATH.equals(route.request().path())) {
            route.next();
            return;
        }
        // By way of a worker, so that a service whose workers are all stuck does not pass.
        route.vertx()
                .executeBlocking(() -> "{\"status\":\"UP\"}\n", false)
                .onSuccess(body -> route.response()
                        .putHeader("Content-Type", "application/json")
                        .putHeader("Cache-Control", "no-store")
                        .end(body))
                .onFailure(route::fail);
    }
}
