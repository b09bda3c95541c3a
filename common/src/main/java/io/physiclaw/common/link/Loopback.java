package io.physiclaw.common.link;

import com.google.common.net.InetAddresses;
import io.physiclaw.common.Problem;
import java.security.SecureRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** This machine's own addresses, which no other machine can reach. */
public final class Loopback {
    public static final String HOST = "127.0.0.1";

    /** Below those that the system hands out, which any program might get before a service has started. */
    private static final int FIRST_PORT = 20_000;

    private static final int PORTS = 12_000;
    private static final AtomicInteger NEXT_PORT = new AtomicInteger(new SecureRandom().nextInt(PORTS));

    private Loopback() {}

    /** Judged without DNS, whose answers an attacker may control. */
    public static boolean includes(String host) {
        return host.equalsIgnoreCase("localhost")
                || (InetAddresses.isInetAddress(host)
                        && InetAddresses.forString(host).isLoopbackAddress());
    }

    /** The host at which this machine reaches what it has bound to that one. */
    public static String ifEverywhere(String boundHost) {
        return isEverywhere(boundHost) ? HOST : boundHost;
    }

    /** Whether binding to the host binds all of this machine's addresses. */
    public static boolean isEverywhere(String host) {
        return InetAddresses.isInetAddress(host)
                && InetAddresses.forString(host).isAnyLocalAddress();
    }

    public static int freePort() {
        return freePorts(1);
    }

    /** The first of so many in a row. This process never gets one twice, since it may not have bound them yet. */
    public static int freePorts(int count) {
        for (int tries = 0; tries < PORTS; tries++) {
            int first = FIRST_PORT + NEXT_PORT.getAndAdd(count) % PORTS;
            if (IntStream.range(first, first + count).allMatch(port -> Ports.isFree(HOST, port))) {
                return first;
            }
        }
        throw new Problem("This machine has no free port from %d to %d.".formatted(FIRST_PORT, FIRST_PORT + PORTS));
    }
}
