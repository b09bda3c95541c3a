package io.physiclaw.orchestrator.mcp;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Settings;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Refuses requests from foreign web pages and from unauthorised clients on the network. */
public record RequestGuard(Settings.Server settings, Credential token) {
    public record Refusal(int status, String reason) {}

    public Optional<Refusal> check(@Nullable String host, @Nullable String origin, @Nullable String authorization) {
        return checkSite(host, origin).or(() -> checkToken(authorization));
    }

    public Optional<Refusal> checkSite(@Nullable String host, @Nullable String origin) {
        if (host == null || !isOurs(host)) {
            return Optional.of(
                    new Refusal(421, "This server does not go by that name. Add it to server.allowed_hosts."));
        }
        if (origin != null
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host)) {
            return Optional.of(new Refusal(403, "Requests from other sites are refused."));
        }
        return Optional.empty();
    }

    private Optional<Refusal> checkToken(@Nullable String authorization) {
        if (!boundToLoopback() && !token.authorizes(authorization)) {
            return Optional.of(
                    new Refusal(401, "Send the token in credentials/mcp as \"Authorization: Bearer TOKEN\"."));
        }
        return Optional.empty();
    }

    private boolean isOurs(String hostHeader) {
        String name;
        try {
            name = HostAndPort.fromString(hostHeader).getHost();
        } catch (IllegalArgumentException malformed) {
            return false;
        }
        // DNS rebinding needs a name, so a bare address is safe wherever it can be ours.
        return Loopback.includes(name)
                || (!boundToLoopback() && InetAddresses.isInetAddress(name))
                || name.equalsIgnoreCase(settings.host())
                || settings.allowedHosts().stream().anyMatch(name::equalsIgnoreCase);
    }

    private boolean boundToLoopback() {
        return Loopback.includes(settings.host());
    }
}
