package io.physiclaw.simulator.firmware;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.function.Consumer;

/**
 * A board on a virtual clock: bytes go in, bytes and pin changes come out, and the same input always gives the same
 * output. Time is in microseconds and passes only in {@link #advanceTo}. For one thread.
 */
public final class Firmware {
    private static final long BOOTLOADER_MICROS = 900_000;
    private static final String LEFT_BY_ANOTHER_PROGRAM = "G20 G90 G1 F1\nM3 S1000";

    private final Dialect dialect;
    private final Flaws flaws;
    private final BoardSettings settings;
    private final Timeline timeline;
    private final Cable cable;
    private final MainLoop loop;
    private Consumer<String> lineListener = line -> {};
    private long wireFreeAt;
    private boolean mute;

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
        cable = new Cable(timeline, flaws.noiseSeed(), this::arrive, text -> {
            if (!mute) {
                host.accept(text.getBytes(ISO_8859_1));
            }
        });
        var out = new Transmitter(timeline, flaws.fragmentsReplies(), cable);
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
        cable.toBoard(new String(bytes, ISO_8859_1));
    }

    /** False while a fault keeps hosts from opening the port. */
    public boolean isReachable() {
        return cable.isWhole();
    }

    /** The listener is told when a fault cuts the host off. */
    public void onHangUp(Runnable listener) {
        cable.onHangUp(listener);
    }

    public void connectSerial() {
        loop.useTelnet(false);
        mute = false;
        if (flaws.rebootsOnConnect()) {
            inject(Fault.BOARD_RESET);
        }
    }

    /** FluidNC has a network channel of its own; GRBL is reached through a serial bridge. */
    public void connectNetwork() {
        if (dialect.isFluidNc()) {
            loop.useTelnet(true);
            mute = dialect == Dialect.FLUIDNC_4_0_4;
        } else {
            connectSerial();
        }
    }

    /** As the maker of a plotter with a Z lift would, since the firmwares' own limits for Z are very low. */
    public void tuneZ() {
        settings.set(BoardSettings.MM_PER_MINUTE + 2, 3000);
        settings.set(BoardSettings.ACCELERATION + 2, 200);
    }

    /** The listener is told of each line as the board starts on it, and must not call back. */
    public void onLine(Consumer<String> listener) {
        lineListener = listener;
    }

    public void inject(Fault fault) {
        switch (fault) {
            case BOARD_SILENT -> loop.powerOff();
            case BOARD_RESET -> reboot();
            case BOARD_ALARM -> loop.hitLimit();
            case LASER_MODE, BOARD_CHATTY, SETTINGS_LOCKED, WRONG_FULL_POWER, BOOTS_IN_ALARM, CONFIG_SKIPPED ->
                misconfigure(fault, true);
            default -> cable.inject(fault);
        }
    }

    public void clear(Fault fault) {
        if (fault == Fault.BOARD_SILENT && !loop.isPowered()) {
            loop.boot(0);
        } else if (fault == Fault.PORT_TAKEN) {
            arrive(LEFT_BY_ANOTHER_PROGRAM);
        }
        misconfigure(fault, false);
        cable.clear(fault);
    }

    private void misconfigure(Fault fault, boolean faulty) {
        int flag = faulty ? 1 : 0;
        switch (fault) {
            case LASER_MODE -> settings.set(BoardSettings.LASER_MODE, flag);
            case BOARD_CHATTY -> loop.setChatty(faulty);
            case SETTINGS_LOCKED -> {
                settings.set(BoardSettings.LASER_MODE, flag);
                settings.setLocked(faulty);
                reboot();
            }
            case WRONG_FULL_POWER -> {
                settings.set(BoardSettings.FULL_POWER, faulty ? 10_000 : 1000);
                reboot();
            }
            case BOOTS_IN_ALARM -> {
                settings.set(BoardSettings.HOMING, flag);
                reboot();
            }
            case CONFIG_SKIPPED -> {
                settings.setSkipped(faulty);
                reboot();
            }
            default -> {}
        }
    }

    private void reboot() {
        if (loop.isPowered()) {
            loop.boot(Wording.of(dialect).bootChatter().isEmpty() ? BOOTLOADER_MICROS : 0);
        }
    }

    private void arrive(String bytes) {
        for (int i = 0; i < bytes.length(); i++) {
            char value = bytes.charAt(i);
            wireFreeAt = Math.max(wireFreeAt, now()) + Transmitter.BYTE_MICROS;
            timeline.at(wireFreeAt, () -> loop.receive(value));
        }
    }
}
