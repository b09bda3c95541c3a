package io.physiclaw.benchmarks.campaign.virtual;

import io.grpc.Status;
import io.physiclaw.arm.app.Messages;
import io.physiclaw.arm.grbl.Handshake;
import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.arm.stroke.BoardStatus;
import io.physiclaw.common.Problem;
import io.physiclaw.simulator.firmware.Firmware;
import java.util.Optional;
import java.util.function.Function;

/** One run of arm-service, from its start until it is killed: its real rules and driver, without their threads. */
final class ArmProcess {
    private static final long WATCH_MS = 200;
    private static final long RETRY_MS = 3000;

    private final VirtualTime time;
    private final Firmware board;
    private final long startedMs;
    private final Arm arm;
    private Optional<VirtualWire> wire = Optional.empty();
    private boolean busy;
    private boolean killed;

    ArmProcess(VirtualTime time, Firmware board) {
        this.time = time;
        this.board = board;
        startedMs = time.ms();
        arm = new Arm(this::clockMs);
        time.after(0, this::keep);
    }

    long clockMs() {
        return time.ms() - startedMs;
    }

    void hear(byte[] bytes) {
        wire.ifPresent(open -> open.hear(bytes));
    }

    void hangUp() {
        wire.ifPresent(VirtualWire::hangUp);
    }

    void kill() {
        killed = true;
        wire.ifPresent(VirtualWire::kill);
    }

    /** Fails as the service would. */
    <T> T ask(Function<Arm, T> request) {
        busy = true;
        try {
            return request.apply(arm);
        } catch (VirtualWire.Killed death) {
            throw Status.UNAVAILABLE.asRuntimeException();
        } catch (RuntimeException failure) {
            throw Messages.statusOf(failure).asRuntimeException();
        } finally {
            busy = false;
        }
    }

    private void keep() {
        long pauseMs = WATCH_MS;
        try {
            if (!killed && !busy && !arm.watch()) {
                arm.attach(
                        new Handshake(wire.orElseGet(this::open), this::clockMs, arm.lift()).run(), "a virtual port");
            }
        } catch (Problem failure) {
            arm.detach(new BoardStatus(BoardStatus.State.FAILED, failure.getMessage()));
            wire = Optional.empty();
            pauseMs = RETRY_MS;
        } catch (VirtualWire.Killed death) {
            return;
        }
        if (!killed) {
            time.after(pauseMs, this::keep);
        }
    }

    private VirtualWire open() {
        if (!board.isReachable()) {
            throw new Problem("The board's port cannot be opened.");
        }
        wire = Optional.of(new VirtualWire(time, board));
        board.connectSerial();
        return wire.orElseThrow();
    }
}
