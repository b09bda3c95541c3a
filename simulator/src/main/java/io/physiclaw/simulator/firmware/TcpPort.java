package io.physiclaw.simulator.firmware;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;

/** A loopback socket. A second host waits until the first has gone. */
final class TcpPort implements Port {
    private static final System.Logger LOG = System.getLogger(TcpPort.class.getName());

    private final ServerSocket server;
    private final Listener listener;
    private volatile Socket host = new Socket();

    private TcpPort(ServerSocket server, Listener listener) {
        this.server = server;
        this.listener = listener;
    }

    static TcpPort open(Listener listener) {
        try {
            var server = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
            var port = new TcpPort(server, listener);
            Board.startDaemon("board-tcp", port::serve);
            return port;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String address() {
        return "tcp://" + server.getInetAddress().getHostAddress() + ":" + server.getLocalPort();
    }

    @Override
    public void hangUp() {
        close(host);
    }

    @Override
    public void close() {
        close(server);
        close(host);
    }

    private static void close(Closeable socket) {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void serve() {
        byte[] buffer = new byte[256];
        while (!server.isClosed()) {
            try (Socket socket = server.accept()) {
                host = socket;
                socket.setTcpNoDelay(true);
                listener.connected(bytes -> send(socket, bytes));
                for (int count;
                        !server.isClosed() && (count = socket.getInputStream().read(buffer)) > 0; ) {
                    listener.received(Arrays.copyOf(buffer, count));
                }
            } catch (IOException e) {
                LOG.log(Level.DEBUG, "The host has gone", e);
            }
        }
    }

    private static void send(Socket socket, byte[] bytes) {
        try {
            socket.getOutputStream().write(bytes);
        } catch (IOException e) {
            LOG.log(Level.DEBUG, "No host hears the board", e);
        }
    }
}
