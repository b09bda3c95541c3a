package io.physiclaw.orchestrator.app;

import io.physiclaw.common.app.Throttle;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.VersionedFile;
import io.physiclaw.orchestrator.mcp.RequestGuard;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;

/** Opens and guards the service's ports, and stops it cleanly. */
@Singleton
final class Lifecycle {
    private static final int BEFORE_ALL_ROUTES = 1000;

    private final Orchestrator orchestrator;
    private final Settings.Server server;
    private final VersionedFile<RunningServer> note;

    Lifecycle(Orchestrator orchestrator) {
        this.orchestrator = orchestrator;
        server = orchestrator.settings.server();
        note = RunningServer.note(orchestrator.settings.home(), server.port());
    }

    void guardHttp(@Observes Filters filters) {
        var guard = new RequestGuard(server, orchestrator.credential(Credential.Link.MCP));
        var throttle = new Throttle();
        filters.register(
                route -> {
                    HttpServerRequest request = route.request();
                    String host = Objects.toString(request.authority(), null);
                    Optional<RequestGuard.Refusal> refusal =
                            guard.check(host, request.getHeader("Origin"), request.getHeader("Authorization"));
                    if (throttle.admits(route, refusal.isEmpty())) {
                        refusal.ifPresentOrElse(
                                why -> route.response()
                                        .setStatusCode(why.status())
                                        .end(why.reason()),
                                route::next);
                    }
                },
                BEFORE_ALL_ROUTES);
    }

    void start(@Observes StartupEvent event, Vertx vertx) {
        Settings settings = orchestrator.settings;
        BridgePort.create(vertx)
                .requestHandler(
                        new BridgeRoutes(orchestrator.bridge, orchestrator.marking, orchestrator.bridgeAddress.secret())
                                .router(vertx))
                .listen(server.bridgePort(), settings.bridge().host())
                .toCompletionStage()
                .toCompletableFuture()
                .join();
        note.write(new RunningServer(
                server.host(),
                server.grpcAddress().toString(),
                settings.home().state().toString()));
    }

    void stop(@Observes ShutdownEvent event) {
        note.delete();
        orchestrator.stop();
    }
}
