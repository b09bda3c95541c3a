package io.physiclaw.arm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.physiclaw.arm.grbl.Contact;
import io.physiclaw.arm.grbl.Handshake;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.arm.stroke.Stroke;
import io.physiclaw.arm.stroke.Travel;
import io.physiclaw.arm.wire.Wire;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Firmware;
import io.physiclaw.simulator.firmware.Flaws;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** The real driver wired to the simulated firmware. Time passes only while the driver waits for bytes. */
public final class VirtualRig implements Wire {
    public static final Travel TRAVEL =
            new Travel(List.of(new Point(0, 0), new Point(70, 0), new Point(70, 150), new Point(0, 150)), 2);

    public final Pins pins;
    public final List<String> writes = new ArrayList<>();
    public final Firmware firmware;
    public final Arm arm;
    public UnaryOperator<String> toBoard = UnaryOperator.identity();
    public UnaryOperator<String> toHost = UnaryOperator.identity();

    private final ByteArrayOutputStream unread = new ByteArrayOutputStream();
    private BooleanSupplier trigger = () -> false;
    private Runnable triggered = () -> {};
    private long wakeAtMicros;

    public VirtualRig(Dialect dialect, Flaws flaws) {
        this(dialect, flaws, new Pins());
    }

    public VirtualRig(Dialect dialect, Flaws flaws, Pins pins) {
        this.pins = pins;
        firmware = new Firmware(dialect, flaws, 0, pins, bytes -> hear(new String(bytes, ISO_8859_1)));
        arm = new Arm(this::nowMs);
    }

    public static VirtualRig anchored(Dialect dialect) {
        return new VirtualRig(dialect, Flaws.NONE).connect().anchor();
    }

    public VirtualRig connect() {
        arm.attach(new Handshake(this, this::nowMs, arm.lift()).run(), "the test's wire");
        return this;
    }

    /** At the true position. */
    public VirtualRig anchor() {
        arm.anchor(arm.status().epoch(), pins.position(), TRAVEL);
        return this;
    }

    public Stroke stroke(Contact contact, Point... path) {
        return new Stroke(
                UUID.randomUUID().toString(),
                arm.status().epoch(),
                List.of(path),
                Optional.ofNullable(contact),
                Long.MAX_VALUE);
    }

    public long run(Contact contact, Point... path) {
        return arm.run(stroke(contact, path), () -> false);
    }

    /** As an earlier program would have: the replies are gone before the driver comes. */
    public void leaveBehind(String bytes, long ms) {
        firmware.receive(bytes.getBytes(ISO_8859_1));
        pass(ms);
        unread.reset();
    }

    /** From now on nothing that the driver writes reaches the board. */
    public void killDriver() {
        toBoard = bytes -> "";
    }

    public void pass(long ms) {
        firmware.advanceTo(firmware.now() + ms * 1000);
    }

    /** Once, while the driver is waiting. */
    public void when(BooleanSupplier condition, Runnable action) {
        trigger = condition;
        triggered = action;
    }

    public void at(long ms, Runnable action) {
        wakeAtMicros = ms * 1000;
        when(() -> nowMs() >= ms, action);
    }

    public void hear(String text) {
        unread.writeBytes(toHost.apply(text).getBytes(ISO_8859_1));
    }

    public long nowMs() {
        return firmware.now() / 1000;
    }

    @Override
    public void write(byte[] bytes) {
        String text = new String(bytes, ISO_8859_1);
        writes.add(text);
        firmware.receive(toBoard.apply(text).getBytes(ISO_8859_1));
    }

    @Override
    public int read(byte[] buffer) {
        long deadline = firmware.now() + READ_WAIT_MS * 1000L;
        while (unread.size() == 0 && firmware.now() < deadline) {
            long until = wakeAtMicros > firmware.now() ? Math.min(deadline, wakeAtMicros) : deadline;
            firmware.advanceTo(Math.min(until, firmware.nextEventAt()));
            if (trigger.getAsBoolean()) {
                trigger = () -> false;
                triggered.run();
            }
        }
        byte[] all = unread.toByteArray();
        int count = Math.min(all.length, buffer.length);
        System.arraycopy(all, 0, buffer, 0, count);
        unread.reset();
        unread.write(all, count, all.length - count);
        return count;
    }

    @Override
    public void close() {}
}
