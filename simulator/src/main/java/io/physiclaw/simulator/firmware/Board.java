package io.physiclaw.simulator.firmware;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import io.physiclaw.simulator.world.Micros;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The {@link Firmware} in real time, behind a socket or a pseudo-terminal. One thread runs it and makes every call to
 * the {@link Machine}; requests from other threads take effect in order, shortly after they return.
 */
public final class Board implements AutoCloseable {
    private record Request(long atMicros, Runnable action) {}

    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
    private final List<Port> ports = new CopyOnWriteArrayList<>();
    private final Firmware firmware;
    private Consumer<byte[]> host = bytes -> {};
    private boolean closed;

    private Board(Dialect dialect, Flaws flaws, Machine machine) {
        firmware = new Firmware(dialect, flaws, Micros.now(), machine, bytes -> host.accept(bytes));
        firmware.onHangUp(this::hangUp);
    }

    public static Board start(Dialect dialect, long seed, Machine machine) {
        return start(dialect, Flaws.drawnFrom(seed), machine);
    }

    public static Board start(Dialect dialect, Flaws flaws, Machine machine) {
        var board = new Board(dialect, flaws, machine);
        startDaemon("board", board::run);
        return board;
    }

    /** Returns {@code tcp://127.0.0.1:port}. */
    public String listenOnTcp() {
        return keep(TcpPort.open(listener(firmware::connectNetwork)));
    }

    /** Returns the device's path. */
    public String listenOnPseudoTerminal() {
        return keep(PseudoTerminal.open(listener(firmware::connectSerial)));
    }

    public void tuneZ() {
        request(firmware::tuneZ);
    }

    public Set<String> faultNames() {
        return Arrays.stream(Fault.values()).map(Fault::label).collect(Collectors.toCollection(TreeSet::new));
    }

    /** @throws IllegalArgumentException for a name that is not among {@link #faultNames} */
    public void inject(String fault) {
        Fault known = Fault.labelled(fault);
        request(() -> firmware.inject(known));
    }

    public void clear(String fault) {
        Fault known = Fault.labelled(fault);
        request(() -> firmware.clear(known));
    }

    /** The listener, which replaces any earlier one, is told of each line as the board starts on it. */
    public void onLine(Consumer<String> listener) {
        request(() -> firmware.onLine(listener));
    }

    @Override
    public void close() {
        request(() -> closed = true);
        ports.forEach(Port::close);
    }

    static void startDaemon(String name, Runnable work) {
        var thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }

    private void hangUp() {
        ports.forEach(Port::hangUp);
    }

    private String keep(Port port) {
        ports.add(port);
        return port.address();
    }

    private Port.Listener listener(Runnable connect) {
        return new Port.Listener() {
            @Override
            public void connected(Consumer<byte[]> replies) {
                request(() -> {
                    host = replies;
                    if (firmware.isReachable()) {
                        connect.run();
                    } else {
                        hangUp();
                    }
                });
            }

            @Override
            public void received(byte[] bytes) {
                request(() -> firmware.receive(bytes));
            }
        };
    }

    private void request(Runnable action) {
        requests.add(new Request(Micros.now(), action));
    }

    private void run() {
        try {
            while (!closed) {
                long due = firmware.nextEventAt();
                Request request =
                        due == Long.MAX_VALUE ? requests.take() : requests.poll(due - Micros.now(), MICROSECONDS);
                firmware.advanceTo(request == null ? due : request.atMicros());
                if (request != null) {
                    request.action().run();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
