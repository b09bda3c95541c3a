package io.physiclaw.orchestrator.app;

import io.physiclaw.common.app.ClientErrorFilter;
import io.physiclaw.common.app.Throttle;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.orchestrator.mcp.RequestGuard;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks the origin, the token and the rate of each request to the HTTP port, before any route sees it. */
@Singleton
final class HttpGuard {
    static final int BEFORE_ALL_ROUTES = 1000;

    private final RequestGuard guard;
    private final Credential tasksToken;
    private final Throttle throttle = new Throttle();
    private final BodyHandler wholeBody = BodyHandler.create(false).setBodyLimit(HttpPort.LARGEST_BODY_BYTES);

    HttpGuard(Settings settings) {
        guard = new RequestGuard(
                settings.server(),
                Credential.of(Credential.Link.MCP, settings.home().state()));
        tasksToken = Credential.of(Credential.Link.TASKS, settings.home().state());
    }

    void mount(@Observes Filters filters) {
        filters.register(this::admitWithToken, BEFORE_ALL_ROUTES);
    }

    void explainFailures(@Observes Router router) {
        router.route().failureHandler(ClientErrorFilter::endIfTheClients);
    }

    /** For a handler that signs its users in, and holds them to their rate, itself. */
    void admitFromOwnSite(RoutingContext route, Runnable handler) {
        HttpServerRequest request = route.request();
        guard.checkSite(hostOf(request), request.getHeader("Origin"))
                .ifPresentOrElse(refusal -> refuse(route, refusal), handler);
    }

    private void admitWithToken(RoutingContext route) {
        HttpServerRequest request = route.request();
        boolean isTask = route.normalizedPath().startsWith(TasksServlet.PATH);
        if (isTask) {
            // curl calls any text a form, which would then be decoded as one.
            request.headers().remove("Content-Type");
        }
        Optional<RequestGuard.Refusal> refusal = isTask
                ? guard.checkSite(hostOf(request), request.getHeader("Origin")).or(() -> checkTasksToken(request))
                : guard.check(hostOf(request), request.getHeader("Origin"), request.getHeader("Authorization"));
        if (refusal.isPresent()) {
            refuse(route, refusal.get());
        } else if (throttle.admits(route, true)) {
            // A servlet would hold a worker for as long as its client took to send the body.
            wholeBody.handle(route);
            // Or the servlet would invite the body a second time.
            request.headers().remove("Expect");
        }
    }

    /** On loopback too, since a task spends the owner's money. */
    private Optional<RequestGuard.Refusal> checkTasksToken(HttpServerRequest request) {
        return tasksToken.authorizes(request.getHeader("Authorization"))
                ? Optional.empty()
                : Optional.of(new RequestGuard.Refusal(
                        401, "Send the token in credentials/tasks as \"Authorization: Bearer TOKEN\"."));
    }

    private void refuse(RoutingContext route, RequestGuard.Refusal refusal) {
        if (throttle.admits(route, false)) {
            route.response().setStatusCode(refusal.status()).end(refusal.reason());
        }
    }

    private static @Nullable String hostOf(HttpServerRequest request) {
        return Objects.toString(request.authority(), null);
    }
}
