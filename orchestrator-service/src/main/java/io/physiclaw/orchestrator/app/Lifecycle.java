package io.physiclaw.orchestrator.app;

import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.VersionedFile;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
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
        HttpPort.MAIN.listen(vertx, server.host(), server.port(), VertxHttpRecorder.getRootHandler());
        var phone = new BridgeRoutes(orchestrator.bridge, orchestrator.marking, orchestrator.bridgeAddress.secret());
        HttpPort.BRIDGE.listen(vertx, settings.bridge().host(), server.bridgePort(), phone.router(vertx));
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
