package io.physiclaw.arm.wire;

import com.google.common.net.HostAndPort;
import io.physiclaw.common.Problem;

/** Opens an address as {@code arm.port} takes it: a serial device, or {@code tcp://host:port}. */
public final class Wires {
    private static final String TCP = "tcp://";

    private Wires() {}

    public static Wire open(String address) {
        if (!address.isBlank() && !address.contains("://")) {
            return SerialWire.open(address);
        }
        HostAndPort endpoint = endpoint(address);
        return TcpWire.open(endpoint.getHost(), endpoint.getPort());
    }

    private static HostAndPort endpoint(String address) {
        String wrong = "The board's address must be a serial device or tcp://host:port, not \"%s\".".formatted(address);
        try {
            if (address.startsWith(TCP)) {
                HostAndPort endpoint = HostAndPort.fromString(address.substring(TCP.length()));
                if (endpoint.hasPort() && !endpoint.getHost().isEmpty()) {
                    return endpoint;
                }
            }
        } catch (IllegalArgumentException e) {
            throw new Problem(wrong, e);
        }
        throw new Problem(wrong);
    }
}
