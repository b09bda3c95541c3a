package io.physiclaw.arm.grbl;

import io.physiclaw.arm.wire.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Brings a board from any state, booting included, to rest: tip up, unlocked, and one reply to each line. */
public final class Handshake {
    private static final int ATTEMPTS = 4;
    private static final long LONGEST_SILENCE_MS = 5000;
    /** Whoever has pressed Stop must soon learn that it failed. */
    private static final long LONGEST_SILENCE_ONCE_CONNECTED_MS = 2000;

    private static final long LONGEST_BOOT_MS = 20_000;

    /**
     * Half a line, perhaps a strike, outlives a reset in FluidNC's line editor. Ctrl-U erases it and Ctrl-L ends the
     * editor's echo. GRBL ignores both.
     */
    private static final String FRESH_LINE = "\u0015\f\n";

    private final BoardConversation conversation;
    private final Lift lift;
    private final long longestSilenceMs;
    private Optional<Status> firstReport = Optional.empty();

    public Handshake(Wire wire, LongSupplier clockMs, Lift lift) {
        this.lift = lift;
        conversation = new BoardConversation(wire, clockMs);
        longestSilenceMs = LONGEST_SILENCE_MS;
    }

    Handshake(BoardConversation earlier, Lift lift) {
        this.lift = lift;
        conversation = earlier.afresh();
        longestSilenceMs = LONGEST_SILENCE_ONCE_CONNECTED_MS;
    }

    public Plotter run() {
        long giveUpAt = conversation.nowMs() + LONGEST_BOOT_MS;
        for (int attempt = 1; ; attempt++) {
            new Reset(conversation, lift, longestSilenceMs, giveUpAt).run();
            try {
                return prepare();
            } catch (BoardFault.LostStep fault) {
                if (attempt == ATTEMPTS || conversation.nowMs() >= giveUpAt) {
                    throw fault;
                }
            }
        }
    }

    private Plotter prepare() {
        FirmwareBuild build = getInStep();
        Status status = conversation.status();
        if (status.isAlarm()) {
            unlock(status);
        }
        // A stored start-up line may have changed any of these.
        conversation.ask("G21 G94 " + lift.restingOutput(), 0);
        var profile = new BoardProfile(build, settings(build), status);
        if (profile.isInLaserMode()) {
            leaveLaserMode();
        }
        boolean mayHaveRestarted = firstReport.map(Status::mayBeAtMachineZero).orElse(true);
        var plotter = new Plotter(conversation, profile, profile.positionIn(status), mayHaveRestarted);
        plotter.use(lift);
        return plotter;
    }

    /** Only {@code $I} prints a version, so every reply before it is left over, and the next is its own. */
    private FirmwareBuild getInStep() {
        // Such a servo is on its way to the glass.
        String raise = lift.fallsOnReset() ? lift.restingOutput() + "\n" : "";
        conversation.write(FRESH_LINE + raise + BoardConversation.STATUS_QUERY + "$I\n");
        firstReport = Optional.empty();
        for (BoardReply reply : conversation.listen(BoardConversation.PATIENCE_MS)) {
            if (reply instanceof BoardReply.Banner || reply instanceof BoardReply.Booting) {
                throw BoardFault.restarted();
            } else if (reply instanceof Status status) {
                firstReport = firstReport.or(() -> Optional.of(status));
            } else if (reply instanceof BoardReply.Text text) {
                Optional<String> version = FirmwareBuild.versionIn(text.text());
                if (version.isPresent()) {
                    return new FirmwareBuild(version.get(), conversation.awaitOk("$I", conversation.nowMs()));
                }
            }
        }
        throw firstReport.map(status -> Plotter.notIdle(status.state())).orElseGet(BoardFault::notGrbl);
    }

    private void unlock(Status status) {
        try {
            conversation.ask("$X", 0);
        } catch (BoardFault.Rejected refusal) {
            throw status.triggeredInputs().map(BoardFault::heldByInputs).orElse(refusal);
        }
    }

    private List<String> settings(FirmwareBuild build) {
        List<String> listing = new ArrayList<>(conversation.ask("$$", 0));
        if (build.isFluidNc()) {
            listing.addAll(askIfKnown("$/PWM/s0_with_disable"));
            listing.addAll(askIfKnown("$/PWM/speed_map"));
        }
        return listing;
    }

    private List<String> askIfKnown(String setting) {
        try {
            return conversation.ask(setting, 0);
        } catch (BoardFault.Rejected anotherKindOfSpindle) {
            return List.of();
        }
    }

    private void leaveLaserMode() {
        try {
            conversation.ask("$32=0", 0);
        } catch (BoardFault.Rejected e) {
            throw new BoardFault("The board is in laser mode, which can swallow taps, and it refused $32=0."
                    + " In FluidNC's config.yaml, make the spindle PWM instead of Laser.");
        }
        // Only a new start applies a level that laser mode has swallowed.
        throw new BoardFault.LostStep("The board stays in laser mode, which can swallow taps. Set $32=0 yourself.");
    }
}
