package io.physiclaw.benchmarks.campaign.virtual;

import com.google.common.primitives.Bytes;
import io.physiclaw.arm.wire.Wire;
import io.physiclaw.simulator.firmware.Firmware;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;

/** The serial port, as one process has it open. */
final class VirtualWire implements Wire {
    /** Unwinds a process that was killed, without letting it write another byte. */
    static final class Killed extends Error {}

    private final VirtualTime time;
    private final Firmware board;
    private final Queue<Byte> unread = new ArrayDeque<>();
    private boolean hungUp;
    private boolean killed;

    VirtualWire(VirtualTime time, Firmware board) {
        this.time = time;
        this.board = board;
    }

    void hear(byte[] bytes) {
        unread.addAll(Bytes.asList(bytes));
    }

    void hangUp() {
        hungUp = true;
    }

    void kill() {
        killed = true;
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        requireOpen();
        board.receive(bytes);
    }

    @Override
    public int read(byte[] buffer) throws IOException {
        time.passUntil(() -> !unread.isEmpty() || hungUp || killed, READ_WAIT_MS);
        requireOpen();
        int count = 0;
        while (count < buffer.length && !unread.isEmpty()) {
            buffer[count++] = unread.remove();
        }
        return count;
    }

    @Override
    public void close() {
        hangUp();
    }

    private void requireOpen() throws IOException {
        if (killed) {
            throw new Killed();
        }
        if (hungUp) {
            throw new IOException("the port is gone");
        }
    }
}
