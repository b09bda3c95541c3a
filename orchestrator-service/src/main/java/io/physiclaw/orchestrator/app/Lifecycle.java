package io.physiclaw.orchestrator.app;

import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.VersionedFile;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Opens the service's ports, and stops it cleanly. */
@Singleton
final class Lifecycle {
    private final Orchestrator orchestrator;
    private final Settings.Server server;
    private final VersionedFile<RunningServer> note;

    Lifecycle(Orchestrator orchestrator) {
        this.orchestrator = orchestrator;
        server = orchestrator.settings.server();
        note = RunningServer.note(orchestrator.settings.home(), server.port());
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
