package io.physiclaw.orchestrator.app;

import io.physiclaw.common.app.ServiceLauncher;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.link.JoinTicket;
import io.physiclaw.common.link.Ports;
import io.physiclaw.common.settings.Settings;
import io.quarkus.runtime.annotations.QuarkusMain;

@QuarkusMain
public final class Main {
    private Main() {}

    public static void main(String... arguments) {
        ServiceLauncher.serve(Endpoint.ORCHESTRATOR, Main::prepare);
    }

    private static void prepare(Settings settings) {
        Settings.Server server = settings.server();
        String remedy = "Stop what uses it, or change server.port.";
        Ports.requireFree(server.host(), server.port(), remedy);
        Ports.requireFree(settings.bridge().host(), server.bridgePort(), remedy);
        Endpoint.JOINABLE.forEach(
                service -> JoinTicket.saved(service, settings.home().state()));
    }
}
