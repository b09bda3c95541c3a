package io.physiclaw.common.app;

import com.google.common.net.HostAndPort;
import io.physiclaw.common.Problem;
import io.physiclaw.common.Supervision;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.Ports;
import io.physiclaw.common.link.TlsIdentity;
import io.physiclaw.common.settings.Settings;
import io.quarkus.runtime.Quarkus;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Starts a service. It checks the settings and the port first, since Quarkus would fail with a stack trace. */
public final class ServiceLauncher {
    static final String ENDPOINT_PROPERTY = "physiclaw.endpoint";

    private static final String HTTP = "quarkus.http.";
    private static final String GRPC = "quarkus.grpc.server.";

    private ServiceLauncher() {}

    public static void serve(Endpoint endpoint) {
        serve(endpoint, settings -> {});
    }

    /** @param preparation the service's own checks and settings */
    public static void serve(Endpoint endpoint, Consumer<Settings> preparation) {
        exitOnProblem(preparation.andThen(settings -> listen(endpoint, settings)));
        Quarkus.run();
    }

    @SuppressWarnings("SystemExitOutsideMain")
    public static void exitOnProblem(Consumer<Settings> work) {
        Supervision.exitWithParent();
        try {
            work.accept(Settings.load());
        } catch (Problem problem) {
            System.err.println(problem.getMessage());
            System.exit(1);
        }
    }

    private static void listen(Endpoint endpoint, Settings settings) {
        HostAndPort address = endpoint.address(settings);
        Ports.requireFree(
                address.getHost(), address.getPort(), "Stop what uses it, or change %s.".formatted(endpoint.setting()));
        Path state = settings.home().state();
        List<Credential> credentials = endpoint.links().stream()
                .map(link -> Credential.of(link, state))
                .toList();

        // The orchestrator's HTTP port is MCP's, so its gRPC has a server of its own.
        String server = endpoint == Endpoint.ORCHESTRATOR ? GRPC : HTTP;
        set(ENDPOINT_PROPERTY, endpoint.name());
        set(server + "host", address.getHost());
        set(server + "port", address.getPort());
        set(HTTP + "idle-timeout", IdleConnections.LONGEST_SILENCE_S + "s");
        if (!Loopback.includes(address.getHost())) {
            TlsIdentity identity = endpoint.identity(state);
            credentials.forEach(credential -> credential.publishPin(identity));
            if (server.equals(GRPC)) {
                secureGrpc(identity);
            } else {
                secureHttp(identity, address.getPort());
            }
        }
    }

    private static void secureHttp(TlsIdentity identity, int port) {
        set(HTTP + "insecure-requests", "disabled");
        set(HTTP + "ssl-port", port);
        set(HTTP + "ssl.protocols", TlsIdentity.PROTOCOL);
        set(HTTP + "ssl.certificate.key-store-file", identity.keyStore());
        set(HTTP + "ssl.certificate.key-store-file-type", TlsIdentity.STORE_TYPE);
        set(HTTP + "ssl.certificate.key-store-password", TlsIdentity.STORE_PASSWORD);
    }

    private static void secureGrpc(TlsIdentity identity) {
        set(GRPC + "plain-text", false);
        set(GRPC + "ssl.protocols", TlsIdentity.PROTOCOL);
        set(GRPC + "ssl.key-store", identity.keyStore());
        set(GRPC + "ssl.key-store-type", TlsIdentity.STORE_TYPE);
        set(GRPC + "ssl.key-store-password", TlsIdentity.STORE_PASSWORD);
        // Or it would hang up on callers for their keep-alive pings.
        set(GRPC + "netty.permit-keep-alive-time", "5s");
    }

    private static void set(String property, Object value) {
        System.setProperty(property, value.toString());
    }
}
