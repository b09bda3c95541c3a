package io.physiclaw.simulator.firmware;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import java.util.Arrays;

/**
 * A device that opens like a serial port, on Linux and macOS.
 *
 * <p>Nothing tells the master that a host has opened the device, so a host's first byte stands for that. Until then a
 * placeholder keeps the device open, or reads would fail at once. With the placeholder closed, a failed read says that
 * the host has gone.
 */
final class PseudoTerminal implements Port {
    private static final Libc LIBC = Native.load(Platform.C_LIBRARY_NAME, Libc.class);
    private static final int READ_WRITE = 2;
    private static final int NO_CONTROLLING_TERMINAL = Platform.isMac() ? 0x20000 : 0x100;
    private static final int LARGER_THAN_TERMIOS = 256;

    interface Libc extends Library {
        int posix_openpt(int flags);

        int grantpt(int descriptor);

        int unlockpt(int descriptor);

        String ptsname(int descriptor);

        int open(String path, int flags);

        int tcgetattr(int descriptor, byte[] termios);

        void cfmakeraw(byte[] termios);

        int tcsetattr(int descriptor, int when, byte[] termios);

        NativeLong read(int descriptor, byte[] buffer, NativeLong size);

        NativeLong write(int descriptor, byte[] buffer, NativeLong size);

        int close(int descriptor);
    }

    private final Listener listener;
    private final int master;
    private final String path;
    private volatile boolean hostPresent;
    private volatile boolean closed;

    private PseudoTerminal(Listener listener) {
        this.listener = listener;
        master = checked(LIBC.posix_openpt(READ_WRITE | NO_CONTROLLING_TERMINAL));
        checked(LIBC.grantpt(master));
        checked(LIBC.unlockpt(master));
        path = LIBC.ptsname(master);
    }

    /** One at a time, because {@code ptsname} returns a buffer that all threads share. */
    static synchronized PseudoTerminal open(Listener listener) {
        var terminal = new PseudoTerminal(listener);
        int placeholder = terminal.openRaw();
        Board.startDaemon("board-pty", () -> terminal.serve(placeholder));
        return terminal;
    }

    @Override
    public String address() {
        return path;
    }

    /** A byte from the host's side wakes the reader, which then closes the master. */
    @Override
    public synchronized void close() {
        if (!closed) {
            int device = openDevice();
            closed = true;
            LIBC.write(device, new byte[1], new NativeLong(1));
            LIBC.close(device);
        }
    }

    private void serve(int firstPlaceholder) {
        for (int placeholder = firstPlaceholder; ; placeholder = openRaw()) {
            byte[] bytes = read();
            LIBC.close(placeholder);
            hostPresent = true;
            listener.connected(this::send);
            for (; bytes.length > 0 && !closed; bytes = read()) {
                listener.received(bytes);
            }
            hostPresent = false;
            if (closed) {
                closeMaster();
                return;
            }
        }
    }

    private byte[] read() {
        byte[] buffer = new byte[256];
        int count = LIBC.read(master, buffer, new NativeLong(buffer.length)).intValue();
        return Arrays.copyOf(buffer, Math.max(0, count));
    }

    private synchronized void send(byte[] bytes) {
        if (hostPresent && !closed) {
            LIBC.write(master, bytes, new NativeLong(bytes.length));
        }
    }

    private synchronized void closeMaster() {
        LIBC.close(master);
    }

    private int openDevice() {
        return checked(LIBC.open(path, READ_WRITE | NO_CONTROLLING_TERMINAL));
    }

    /** A terminal that is not raw echoes the board's replies back to it. */
    private int openRaw() {
        int device = openDevice();
        byte[] termios = new byte[LARGER_THAN_TERMIOS];
        checked(LIBC.tcgetattr(device, termios));
        LIBC.cfmakeraw(termios);
        checked(LIBC.tcsetattr(device, 0, termios));
        return device;
    }

    private static int checked(int result) {
        if (result < 0) {
            throw new IllegalStateException("Cannot set up a pseudo-terminal: errno " + Native.getLastError());
        }
        return result;
    }
}
