package io.physiclaw.common.link;

import com.google.common.net.HostAndPort;
import io.grpc.ManagedChannel;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** All that a server needs to call a service on another machine. It is a secret, for it holds the link's token. */
public record JoinTicket(Endpoint service, HostAndPort address, String pin, Credential token) {
    private static final String FORMAT = "physiclaw-1";
    private static final Pattern TEXT = Pattern.compile(FORMAT
            + "/(?<service>arm|vision)/(?<address>([A-Za-z0-9.-]+|\\[[0-9A-Fa-f:.]+]):\\d{1,5})"
            + "/(?<pin>[\\w-]{43})/(?<token>\\p{Graph}{16,200})");

    record Stored(String ticket) {}

    /** @param address how other machines reach the service that keeps its state in that folder */
    public static JoinTicket issue(Endpoint service, HostAndPort address, Path state) {
        return new JoinTicket(
                service, address, service.identity(state).pin(), Credential.of(service.mainLink(), state));
    }

    public static JoinTicket parse(String text) {
        Matcher parts = TEXT.matcher(text.strip());
        try {
            if (parts.matches()) {
                return new JoinTicket(
                        Endpoint.valueOf(parts.group("service").toUpperCase(Locale.ROOT)),
                        HostAndPort.fromString(parts.group("address")),
                        parts.group("pin"),
                        Credential.given(parts.group("token")));
            }
        } catch (IllegalArgumentException badPort) {
            throw malformed();
        }
        throw malformed();
    }

    /** Empty unless that service was joined. */
    public static Optional<JoinTicket> saved(Endpoint service, Path state) {
        VersionedFile<Stored> file = file(service, state);
        try {
            return file.read().map(stored -> parse(stored.ticket()));
        } catch (Problem whichMayQuoteTheToken) {
            throw new Problem("%s cannot be read. Run `physiclaw join` again, or `physiclaw leave %s`."
                    .formatted(file.path(), service));
        }
    }

    public static void forget(Endpoint service, Path state) {
        file(service, state).delete();
    }

    public void save(Path state) {
        file(service, state).replace(new Stored(reveal()));
    }

    public ManagedChannel open() {
        return Channels.openPinned(address, token, () -> pin);
    }

    public String reveal() {
        return String.join("/", FORMAT, service.toString(), address.toString(), pin, token.reveal());
    }

    @Override
    public String toString() {
        return "%s-service at %s".formatted(service, address);
    }

    private static VersionedFile<Stored> file(Endpoint service, Path state) {
        return new VersionedFile<>(
                state.resolve("credentials").resolve(service + "-ticket.json"),
                Stored.class,
                StoredFile.TICKET.version());
    }

    private static Problem malformed() {
        return new Problem("That is not a ticket. Copy the whole line that `physiclaw share` printed, which starts %s/."
                .formatted(FORMAT));
    }
}
