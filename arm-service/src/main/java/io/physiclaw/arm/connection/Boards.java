package io.physiclaw.arm.connection;

import io.physiclaw.arm.grbl.Lift;
import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.arm.stroke.BoardStatus;
import io.physiclaw.arm.stroke.BoardStatus.State;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Which board the arm uses, and with which lift. It is the one in the settings, or else the one that set-up chose. No
 * other port is opened.
 */
public final class Boards implements AutoCloseable {
    private final Optional<String> portFromSettings;
    private final VersionedFile<ChosenBoard> file;
    private final VersionedFile<Lift> liftFile;
    private final Supplier<List<UsbPort>> ports;
    private final Arm arm;
    private final LongSupplier clockMs;
    private final Object choosing = new Object();
    private @Nullable BoardConnection connection;
    private boolean closed;

    private Boards(
            Optional<String> portFromSettings,
            Path stateDir,
            Supplier<List<UsbPort>> ports,
            Arm arm,
            LongSupplier clockMs) {
        this.portFromSettings = portFromSettings;
        this.file = ChosenBoard.in(stateDir);
        this.liftFile = StoredFile.LIFT.in(stateDir, Lift.class);
        this.ports = ports;
        this.arm = arm;
        this.clockMs = clockMs;
    }

    /** Returns at once. Whatever is wrong shows in the arm's status. */
    public static Boards start(
            Optional<String> portFromSettings,
            Path stateDir,
            Supplier<List<UsbPort>> ports,
            Arm arm,
            LongSupplier clockMs) {
        var boards = new Boards(portFromSettings, stateDir, ports, arm, clockMs);
        boards.connectKnownBoard();
        return boards;
    }

    public boolean isFixedBySettings() {
        return portFromSettings.isPresent();
    }

    public List<UsbPort> list() {
        return ports.get();
    }

    /** Waits for the handshake. If that fails, the result says why, and the board from before stays in use. */
    public BoardStatus use(String address) {
        if (isFixedBySettings()) {
            throw new Problem("The setting arm.port names the board. Change it there, or remove it.");
        }
        synchronized (choosing) {
            ChosenBoard choice = ChosenBoard.at(address.strip(), ports.get());
            // A servo's resting level would burn a coil on another board.
            Lift known = storedLift();
            Lift lift = known.kind() == Lift.Kind.SERVO && !isChosen(choice) ? Lift.unknownServo() : known;
            boolean remembered = false;
            try {
                BoardStatus outcome =
                        connect(() -> choice.addressAmong(ports.get()), lift).awaitFirstOutcome();
                if (outcome.state() == State.READY) {
                    if (!lift.equals(known)) {
                        liftFile.write(lift);
                    }
                    file.replace(choice);
                    remembered = true;
                }
                return outcome;
            } finally {
                if (!remembered) {
                    connectKnownBoard();
                }
            }
        }
    }

    public void use(Lift lift) {
        synchronized (choosing) {
            arm.use(lift, () -> liftFile.replace(lift));
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        disconnect(new BoardStatus(State.CONNECTING, "The arm service is stopping."));
    }

    private void connectKnownBoard() {
        try {
            Lift lift = storedLift();
            if (portFromSettings.isPresent()) {
                connect(portFromSettings::get, lift);
                return;
            }
            file.read("Run `physiclaw setup hardware`.")
                    .ifPresentOrElse(
                            chosen -> connect(() -> chosen.addressAmong(ports.get()), lift),
                            () -> disconnect(new BoardStatus(
                                    State.NOT_CHOSEN, "No board is chosen. Run `physiclaw setup hardware`.")));
        } catch (Problem e) {
            disconnect(new BoardStatus(State.FAILED, e.getMessage()));
        }
    }

    private Lift storedLift() {
        return liftFile.read("Delete it, start PhysiClaw again, and run `physiclaw testdrive`.")
                .orElse(Lift.SOLENOID);
    }

    private boolean isChosen(ChosenBoard choice) {
        try {
            return file.read().equals(Optional.of(choice));
        } catch (Problem unreadable) {
            return false;
        }
    }

    private synchronized BoardConnection connect(Supplier<String> address, Lift lift) {
        if (closed) {
            throw new Problem("The arm service is stopping.");
        }
        disconnect(new BoardStatus(State.CONNECTING, "The arm is connecting to its board. Try again in a moment."));
        arm.expect(lift);
        var next = new BoardConnection(address, arm, clockMs);
        connection = next;
        next.start();
        return next;
    }

    private synchronized void disconnect(BoardStatus why) {
        if (connection == null) {
            arm.detach(why);
        } else {
            connection.close(why);
            connection = null;
        }
    }
}
