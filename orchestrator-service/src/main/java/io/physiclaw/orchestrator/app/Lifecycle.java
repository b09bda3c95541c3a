package io.physiclaw.orchestrator.app;

import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.VersionedFile;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.bridge.CornerMarking;
import io.physiclaw.orchestrator.session.RigLock;
import io.physiclaw.orchestrator.touch.PositionTrust;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Opens the service's ports, and stops it cleanly. */
@Singleton
final class Lifecycle {
    private final Settings settings;
    private final Watches watches;
    private final RigLinks links;
    private final RigLock lock;
    private final PositionTrust position;
    private final GrpcAnswers answers;
    private final Settings.Server server;
    private final VersionedFile<RunningServer> note;

    Lifecycle(
            Settings settings,
            Watches watches,
            RigLinks links,
            RigLock lock,
            PositionTrust position,
            GrpcAnswers answers) {
        this.settings = settings;
        this.watches = watches;
        this.links = links;
        this.lock = lock;
        this.position = position;
        this.answers = answers;
        server = settings.server();
        note = RunningServer.note(settings.home(), server.port());
    }

    void start(
            @Observes StartupEvent event,
            Vertx vertx,
            Bridge bridge,
            CornerMarking marking,
            BridgeAddress bridgeAddress) {
        HttpPort.MAIN.listen(vertx, server.host(), server.port(), VertxHttpRecorder.getRootHandler());
        var phone = new BridgeRoutes(bridge, marking, bridgeAddress.secret());
        HttpPort.BRIDGE.listen(vertx, settings.bridge().host(), server.bridgePort(), phone.router(vertx));
        note.write(new RunningServer(
                server.host(),
                server.grpcAddress().toString(),
                settings.home().state().toString()));
    }

    /** Breaks off a calibration, but lets a gesture finish, so that the carriage ends parked. */
    void stop(@Observes ShutdownEvent event) {
        note.delete();
        answers.stop();
        watches.stop();
        try (links) {
            lock.closeWith(position::noteCleanStop);
        }
    }
}
