package io.physiclaw.common.link;

import io.physiclaw.common.Problem;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;

/** Checks that a port is free before a service starts, so that the error can name the setting to change. */
public final class Ports {
    private Ports() {}

    static boolean isFree(String host, int port) {
        try {
            requireFree(host, port, "");
            return true;
        } catch (Problem taken) {
            return false;
        }
    }

    /** @param remedy what the user can change, as a sentence */
    public static void requireFree(String host, int port, String remedy) {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(host, port));
        } catch (IOException e) {
            throw new Problem("Cannot listen on %s port %d: %s. %s".formatted(host, port, e.getMessage(), remedy), e);
        }
    }
}
