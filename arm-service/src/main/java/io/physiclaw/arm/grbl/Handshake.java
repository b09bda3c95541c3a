package io.physiclaw.arm.grbl;

import io.physiclaw.arm.wire.Wire;
import java.util.function.LongSupplier;

/** Brings a board from any state, booting included, to rest: coil off, unlocked, and one reply to each line. */
public final class Handshake {
    private static final int ATTEMPTS = 4;
    private static final long PROBE_MS = 300;
    private static final int PROBES_PER_RESET = 4;
    private static final long LONGEST_SILENCE_MS = 5000;
    private static final long LONGEST_BOOT_MS = 20_000;
    private static final String VERSION = "[VER:";

    /**
     * Half a line, perhaps a strike, outlives a reset in FluidNC's line editor. Ctrl-U erases it and Ctrl-L ends the
     * editor's echo. GRBL ignores both.
     */
    private static final String FRESH_LINE = "\u0015\f\n";

    private final Conversation conversation;

    public Handshake(Wire wire, LongSupplier clockMs) {
        conversation = new Conversation(wire, clockMs);
    }

    public Plotter run() {
        long giveUpAt = conversation.nowMs() + LONGEST_BOOT_MS;
        for (int attempt = 1; ; attempt++) {
            conversation.write(Conversation.RESET);
            awaitSignOfLife(giveUpAt);
            try {
                return prepare();
            } catch (BoardFault.LostStep fault) {
                if (attempt == ATTEMPTS || conversation.nowMs() >= giveUpAt) {
                    throw fault;
                }
            }
        }
    }

    /** A banner, or else a status report. The reset is repeated because a board that is raising an alarm drops it. */
    private void awaitSignOfLife(long giveUpAt) {
        long heardAt = conversation.nowMs();
        boolean heard = false;
        for (int probes = 0; conversation.nowMs() < Math.min(giveUpAt, heardAt + LONGEST_SILENCE_MS); probes++) {
            if (probes > 0) {
                conversation.write(probes % PROBES_PER_RESET == 0 ? Conversation.RESET : Conversation.STATUS_QUERY);
            }
            for (Reply reply : conversation.listen(PROBE_MS)) {
                if (reply instanceof Reply.Banner || (probes > 0 && reply instanceof Reply.Status)) {
                    return;
                }
                heard = true;
                heardAt = conversation.nowMs();
            }
        }
        throw heard ? notGrbl() : BoardFault.silent();
    }

    private Plotter prepare() {
        String version = getInStep();
        Reply.Status status = conversation.status();
        if (status.state().equals("Alarm")) {
            conversation.ask("$X", 0);
        }
        // A stored start-up line may have changed any of these.
        conversation.ask("G21 G94 M5", 0);
        // The reset may have been what released the tip.
        conversation.ask(Gcode.dwell(ContactScript.LIFT_MS), ContactScript.LIFT_MS);
        var profile = BoardProfile.of(version, conversation.ask("$$", 0), status);
        if (profile.laserMode()) {
            leaveLaserMode();
        }
        var plotter = new Plotter(this, conversation, profile, profile.positionIn(conversation.status()));
        plotter.confirmAtRest();
        return plotter;
    }

    /** Only {@code $I} prints a version, so every reply before it is left over, and the next is its own. */
    private String getInStep() {
        conversation.write(FRESH_LINE + Conversation.STATUS_QUERY + "$I\n");
        String state = "";
        for (Reply reply : conversation.listen(Conversation.PATIENCE_MS)) {
            if (reply instanceof Reply.Banner || reply instanceof Reply.Booting) {
                throw BoardFault.restarted();
            } else if (reply instanceof Reply.Status status) {
                state = status.state();
            } else if (reply instanceof Reply.Text text && text.text().startsWith(VERSION)) {
                conversation.awaitOk("$I", conversation.nowMs());
                return text.text().substring(VERSION.length());
            }
        }
        throw state.isEmpty() ? notGrbl() : Plotter.notIdle(state);
    }

    private void leaveLaserMode() {
        try {
            conversation.ask("$32=0", 0);
        } catch (BoardFault.Rejected e) {
            throw new BoardFault("The board is in laser mode, which can swallow taps, and it refused $32=0."
                    + " In FluidNC's config.yaml, make the spindle PWM instead of Laser.");
        }
    }

    private static BoardFault notGrbl() {
        return new BoardFault.LostStep("The device does not answer as GRBL 1.1 or FluidNC does at 115200 baud."
                + " Check that it is the plotter and that its 12 V supply is on, then press its reset button.");
    }
}
