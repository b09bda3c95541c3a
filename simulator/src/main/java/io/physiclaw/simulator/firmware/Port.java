package io.physiclaw.simulator.firmware;

import java.util.function.Consumer;

/** A way for one host at a time to reach a live board. */
interface Port extends AutoCloseable {
    /** Told from the port's own thread. */
    interface Listener {
        /** @param replies takes what the board sends, and drops it once the host has gone */
        void connected(Consumer<byte[]> replies);

        void received(byte[] bytes);
    }

    /** As {@code arm.port} takes it. */
    String address();

    /** Drops the present host, if this kind of port can. */
    default void hangUp() {}

    @Override
    void close();
}
