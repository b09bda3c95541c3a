package io.physiclaw.simulator.firmware;

import java.util.Set;
import java.util.function.Consumer;

/** A controller board that runs in real time. */
public final class Board implements AutoCloseable {
    private Board() {}

    public static Board start(Dialect dialect, long seed, Machine machine) {
        return new Board();
    }

    public String listenOnTcp() {
        throw new UnsupportedOperationException();
    }

    public String listenOnPseudoTerminal() {
        throw new UnsupportedOperationException();
    }

    public Set<String> faultNames() {
        return Set.of();
    }

    public void inject(String fault) {}

    public void clear(String fault) {}

    public void onLine(Consumer<String> listener) {}

    @Override
    public void close() {}
}
