package io.physiclaw.common.link;

import com.google.common.net.HostAndPort;
import io.grpc.ManagedChannel;
import io.physiclaw.common.link.Credential.Link;
import io.physiclaw.common.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A service's gRPC port, and the links that end at it. */
public enum Endpoint {
    ARM("arm.address", Link.ARM),
    VISION("vision.address", Link.VISION),
    ORCHESTRATOR("server.grpc_address", Link.OWNER),
    AGENT("agent.address", Link.AGENT);

    /** Those that can run on a machine of their own. */
    public static final List<Endpoint> JOINABLE = List.of(ARM, VISION);

    private static final String AGENTS_SERVICE = "physiclaw.tools.Tools";

    private final String setting;
    private final Link mainLink;

    Endpoint(String setting, Link mainLink) {
        this.setting = setting;
        this.mainLink = mainLink;
    }

    public String setting() {
        return setting;
    }

    public HostAndPort address(Settings settings) {
        return switch (this) {
            case ARM -> settings.arm().address();
            case VISION -> settings.vision().address();
            case ORCHESTRATOR -> settings.server().grpcAddress();
            case AGENT -> settings.engine().address();
        };
    }

    public List<Link> links() {
        return this == ORCHESTRATOR ? List.of(mainLink, Link.TOOLS) : List.of(mainLink);
    }

    /** The one link whose callers may use that gRPC service here. */
    public Link linkFor(String service) {
        return this == ORCHESTRATOR && service.equals(AGENTS_SERVICE) ? Link.TOOLS : mainLink;
    }

    public TlsIdentity identity(Path state) {
        return TlsIdentity.in(state.resolve("credentials").resolve(this + ".p12"));
    }

    /** To the machine that was joined for this service, or else to where the settings have it. */
    public ManagedChannel open(Settings settings) {
        Path state = settings.home().state();
        Optional<JoinTicket> joined = JoinTicket.saved(this, state);
        return joined.isPresent()
                ? joined.get().open()
                : Channels.open(address(settings), Credential.of(mainLink, state));
    }

    Link mainLink() {
        return mainLink;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
