package io.physiclaw.arm.wire;

import io.physiclaw.common.Problem;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;

/** FluidNC's network port, or a serial bridge. */
final class TcpWire implements Wire {
    private static final int CONNECT_MS = 3000;

    private final Socket socket = new Socket(Proxy.NO_PROXY);

    static Wire open(String host, int port) {
        var wire = new TcpWire();
        try {
            wire.socket.connect(new InetSocketAddress(host, port), CONNECT_MS);
            wire.socket.setTcpNoDelay(true);
            wire.socket.setSoTimeout(READ_WAIT_MS);
            return wire;
        } catch (IOException e) {
            wire.close();
            throw new Problem(
                    "Cannot reach the board at %s port %d (%s). Check the address, the network and its 12 V supply."
                            .formatted(host, port, e.getMessage()),
                    e);
        }
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        socket.getOutputStream().write(bytes);
    }

    @Override
    public int read(byte[] buffer) throws IOException {
        try {
            int count = socket.getInputStream().read(buffer);
            if (count < 0) {
                throw new EOFException("the board closed the connection");
            }
            return count;
        } catch (SocketTimeoutException e) {
            return 0;
        }
    }

    @Override
    public String adviceOnSilence() {
        return "Check the network, and that its 12 V supply is on. FluidNC 4.0.4 never answers over a network: install"
                + " another version, or use USB.";
    }

    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
