package io.physiclaw.simulator.firmware;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.function.Consumer;

/**
 * A board on a virtual clock: bytes go in, bytes and pin changes come out, and the same input always gives the same
 * output. Time is in microseconds and passes only in {@link #advanceTo}. For one thread.
 */
public final class Firmware {
    private static final long BOOTLOADER_MICROS = 900_000;

    private final Dialect dialect;
    private final Flaws flaws;
    private final BoardSettings settings;
    private final Timeline timeline;
    private final MainLoop loop;
    private Consumer<String> lineListener = line -> {};
    private long wireFreeAt;

    /** The board starts out long since booted. */
    public Firmware(Dialect dialect, Flaws flaws, long startMicros, Machine machine, Consumer<byte[]> host) {
        this(dialect, flaws, BoardSettings.ofRig(dialect), startMicros, machine, host);
    }

    Firmware(
            Dialect dialect,
            Flaws flaws,
            BoardSettings settings,
            long startMicros,
            Machine machine,
            Consumer<byte[]> host) {
        this.dialect = dialect;
        this.flaws = flaws;
        this.settings = settings;
        if (flaws.reportsWorkPosition()) {
            settings.set(BoardSettings.REPORT_MASK, 0);
        }
        timeline = new Timeline(startMicros);
        wireFreeAt = startMicros;
        var out = new Transmitter(timeline, flaws.fragmentsReplies(), text -> host.accept(text.getBytes(ISO_8859_1)));
        loop = new MainLoop(dialect, flaws, settings, timeline, machine, out, line -> lineListener.accept(line));
    }

    public long now() {
        return timeline.now();
    }

    /** {@link Long#MAX_VALUE} if nothing will happen without input. */
    public long nextEventAt() {
        return timeline.nextEventAt();
    }

    public void advanceTo(long micros) {
        timeline.advanceTo(micros);
    }

    /** The host starts a write now. Its bytes arrive one by one at the baud rate. */
    public void receive(byte[] bytes) {
        for (byte value : bytes) {
            wireFreeAt = Math.max(wireFreeAt, now()) + Transmitter.BYTE_MICROS;
            timeline.at(wireFreeAt, () -> loop.receive((char) Byte.toUnsignedInt(value)));
        }
    }

    public void connectSerial() {
        loop.useTelnet(false);
        if (flaws.rebootsOnConnect()) {
            inject(Fault.BOARD_RESET);
        }
    }

    /** FluidNC has a network channel of its own; GRBL is reached through a serial bridge. */
    public void connectNetwork() {
        if (dialect == Dialect.FLUIDNC) {
            loop.useTelnet(true);
        } else {
            connectSerial();
        }
    }

    /** The listener is told of each line as the board starts on it, and must not call back. */
    public void onLine(Consumer<String> listener) {
        lineListener = listener;
    }

    public void inject(Fault fault) {
        switch (fault) {
            case BOARD_SILENT -> loop.powerOff();
            case BOARD_RESET -> {
                if (loop.isPowered()) {
                    loop.boot(dialect == Dialect.GRBL ? BOOTLOADER_MICROS : 0);
                }
            }
            case BOARD_ALARM -> loop.hitLimit();
            case LASER_MODE -> settings.set(BoardSettings.LASER_MODE, 1);
        }
    }

    public void clear(Fault fault) {
        if (fault == Fault.BOARD_SILENT && !loop.isPowered()) {
            loop.boot(0);
        } else if (fault == Fault.LASER_MODE) {
            settings.set(BoardSettings.LASER_MODE, 0);
        }
    }
}
