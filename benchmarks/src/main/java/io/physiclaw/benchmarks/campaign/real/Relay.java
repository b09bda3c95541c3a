package io.physiclaw.benchmarks.campaign.real;

import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.common.DaemonThreads;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A network between two services on this machine, which can be cut or slowed. */
final class Relay implements Closeable {
    private static final int LARGEST_PIECE = 1 << 20;

    private final ServerSocket entrance = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("relay"));
    private final int targetPort;
    private volatile boolean cut;
    private volatile long delayMs;

    Relay(int targetPort) throws IOException {
        this.targetPort = targetPort;
        threads.execute(this::accept);
    }

    int port() {
        return entrance.getLocalPort();
    }

    void setCut(boolean cut) {
        this.cut = cut;
        if (cut) {
            sockets.forEach(this::drop);
        }
    }

    /** For each piece, so that it is narrow as well as late. */
    void setDelayMs(long delayMs) {
        this.delayMs = delayMs;
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        setCut(true);
        threads.shutdown();
    }

    private void accept() {
        while (!entrance.isClosed()) {
            try {
                connect(entrance.accept());
            } catch (IOException closed) {
                return;
            }
        }
    }

    private void connect(Socket caller) {
        sockets.add(caller);
        try {
            if (cut) {
                throw new IOException("The link is cut");
            }
            var service = new Socket(InetAddress.getLoopbackAddress(), targetPort);
            sockets.add(service);
            threads.execute(() -> pump(caller, service));
            threads.execute(() -> pump(service, caller));
        } catch (IOException unreachable) {
            drop(caller);
        }
    }

    private void pump(Socket from, Socket to) {
        byte[] piece = new byte[LARGEST_PIECE];
        try {
            to.setTcpNoDelay(true);
            for (int count; (count = from.getInputStream().read(piece)) > 0; ) {
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(delayMs));
                to.getOutputStream().write(piece, 0, count);
            }
        } catch (IOException broken) {
            // Both ends learn of it below.
        }
        drop(from);
        drop(to);
    }

    private void drop(Socket socket) {
        sockets.remove(socket);
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
