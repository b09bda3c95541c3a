package io.physiclaw.arm.wire;

import java.io.IOException;

/** Bytes to and from the board. One thread may write while another reads. */
public interface Wire extends AutoCloseable {
    int READ_WAIT_MS = 100;

    void write(byte[] bytes) throws IOException;

    /** Returns as soon as any bytes have come, or 0 after {@link #READ_WAIT_MS}. */
    int read(byte[] buffer) throws IOException;

    /** What to check when the link is open, and nothing comes back. */
    default String adviceOnSilence() {
        return "Check that its 12 V supply is on, and its cable.";
    }

    @Override
    void close();
}
