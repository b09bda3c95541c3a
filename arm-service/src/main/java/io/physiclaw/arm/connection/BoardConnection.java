package io.physiclaw.arm.connection;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.arm.grbl.Handshake;
import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.arm.stroke.BoardStatus;
import io.physiclaw.arm.stroke.BoardStatus.State;
import io.physiclaw.arm.wire.Wire;
import io.physiclaw.arm.wire.Wires;
import io.physiclaw.common.Problem;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The thread that connects to one board, checks on it between strokes, and reconnects when it is lost. */
final class BoardConnection {
    /** GRBL asks for at most five status queries a second. */
    private static final long WATCH_MS = 200;

    private static final long FIRST_RETRY_MS = 125;
    private static final long LONGEST_RETRY_MS = 3000;
    private static final long CLOSE_WAIT_MS = 5000;

    private final Supplier<String> address;
    private final Arm arm;
    private final LongSupplier clockMs;
    private final Thread thread = new Thread(this::stayConnected, "board-connection");
    private final CompletableFuture<BoardStatus> firstOutcome = new CompletableFuture<>();
    private boolean closed;
    private long retryMs = FIRST_RETRY_MS;

    /** @param address asked anew for each attempt; it throws a {@link Problem} if the board is not there */
    BoardConnection(Supplier<String> address, Arm arm, LongSupplier clockMs) {
        this.address = address;
        this.arm = arm;
        this.clockMs = clockMs;
    }

    void start() {
        thread.setDaemon(true);
        thread.start();
    }

    BoardStatus awaitFirstOutcome() {
        return firstOutcome.join();
    }

    /** Leaves the coil off and the port closed. */
    void close(BoardStatus why) {
        synchronized (this) {
            arm.detach(why);
            closed = true;
        }
        firstOutcome.complete(why);
        thread.interrupt();
        Uninterruptibles.joinUninterruptibly(thread, CLOSE_WAIT_MS, MILLISECONDS);
    }

    private void stayConnected() {
        do {
            try {
                connect(address.get());
            } catch (RuntimeException e) {
                String reason = e instanceof Problem problem ? problem.getMessage() : "The driver failed: " + e + ".";
                announce(() -> arm.detach(new BoardStatus(State.FAILED, reason)));
            }
            retryMs = Math.min(LONGEST_RETRY_MS, retryMs * 2);
        } while (pause(retryMs));
    }

    /** Opening a port can reboot the board, so the wire stays open from one epoch to the next. */
    private void connect(String address) {
        try (Wire wire = Wires.open(address)) {
            while (!thread.isInterrupted()) {
                var plotter = new Handshake(wire, clockMs, arm.lift()).run();
                announce(() -> arm.attach(plotter, address));
                retryMs = FIRST_RETRY_MS;
                do {
                    pause(WATCH_MS);
                } while (arm.watch());
            }
        }
    }

    private synchronized void announce(Runnable change) {
        if (!closed) {
            change.run();
            firstOutcome.complete(arm.status().board());
        }
    }

    /** False once this connection is closing. */
    private static boolean pause(long ms) {
        try {
            Thread.sleep(ms);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
