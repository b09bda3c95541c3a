package io.physiclaw.orchestrator.bridge;

import com.google.common.base.Splitter;
import com.google.common.net.HostAndPort;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Lan;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Settings;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Locale;
import java.util.Optional;

/** The addresses by which the phone, or another device on the LAN, reaches the bridge. They hold the secret. */
public record BridgeAddress(Settings.Bridge settings, int port, Credential secret) {
    public static final String PAGE = "/bridge";
    public static final String CORNERS = "/bridge/corners";
    public static final String SCREENSHOT = "/api/bridge/screenshot";
    public static final String CLIPBOARD = "/api/bridge/clipboard";

    /** What the phone writes under the page's icon on its home screen. */
    public static final String ICON_CAPTION = "PhysiClaw";

    public String of(String path) {
        return at(host(), path);
    }

    public String host() {
        String host = settings.publicHost().orElseGet(this::ownHost);
        if (host.endsWith(".invalid")) {
            throw new Problem("A container cannot know the address at which the phone reaches this machine. Run"
                    + " `docker/physiclaw up`, or set LAN_ADDRESS in .env and start the stack again.");
        }
        return host;
    }

    /** By the name that this machine announces on the LAN, unless the settings say where the bridge is. */
    public String lasting(String path) {
        return settings.publicHost().isEmpty() && Loopback.isEverywhere(settings.host())
                ? localName().map(name -> at(name, path)).orElseGet(() -> of(path))
                : of(path);
    }

    private String at(String host, String path) {
        return "http://%s%s?key=%s".formatted(HostAndPort.fromParts(host, port), path, secret.reveal());
    }

    private static Optional<String> localName() {
        try {
            return Splitter.on('.')
                    .splitToStream(InetAddress.getLocalHost().getHostName().toLowerCase(Locale.ROOT))
                    .findFirst()
                    .filter(label -> label.matches("[a-z][a-z0-9-]*") && !label.equals("localhost"))
                    .map(label -> label + ".local");
        } catch (UnknownHostException nameless) {
            return Optional.empty();
        }
    }

    private String ownHost() {
        return Loopback.isEverywhere(settings.host())
                ? Lan.address("Set bridge.public_host to the name or address by which the phone reaches this machine.")
                : settings.host();
    }
}
