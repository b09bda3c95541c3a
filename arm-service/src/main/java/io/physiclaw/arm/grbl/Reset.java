package io.physiclaw.arm.grbl;

import java.util.Optional;

/**
 * Empties a board of whatever it was told, without knowing its firmware.
 *
 * <p>FluidNC must be at rest for that. Reset in motion, it runs on for 0.1 s and lights the coil again for 0.5 s.
 */
final class Reset {
    private static final long UNANSWERED_BRAKE_MS = 1000;
    private static final long LONGEST_BRAKING_MS = 3000;
    private static final long PROBE_MS = 300;
    private static final int PROBES_PER_RESET = 4;

    private final Conversation conversation;
    private final Lift lift;
    private final long longestSilenceMs;
    private final long giveUpAt;
    private long heardAt;
    private boolean heard;

    Reset(Conversation conversation, Lift lift, long longestSilenceMs, long giveUpAt) {
        this.conversation = conversation;
        this.lift = lift;
        this.longestSilenceMs = longestSilenceMs;
        this.giveUpAt = giveUpAt;
        heardAt = conversation.nowMs();
    }

    /** A feed hold. The safety door's byte has the board cut its output once at rest, even if this process has died. */
    static String brakeFor(Lift lift) {
        return (lift.risesOnReset() ? "!\u0084" : "!") + Conversation.STATUS_QUERY;
    }

    void run() {
        brake();
        conversation.write(Conversation.RESET);
        if (awaitSignOfLife() instanceof Reply.Banner banner && banner.text().contains("FluidNC")) {
            // One line that was waiting outlives FluidNC's reset, and may be a strike or a move.
            conversation.write(Conversation.RESET);
            await(Reply.Banner.class, Conversation.PATIENCE_MS);
        }
    }

    private void brake() {
        long endsBy = conversation.nowMs() + LONGEST_BRAKING_MS;
        conversation.write(brakeFor(lift));
        while (await(Status.class, UNANSWERED_BRAKE_MS)
                        .filter(reply -> !(reply instanceof Status status) || status.isMoving())
                        .isPresent()
                && conversation.nowMs() < endsBy) {
            conversation.write(brakeFor(lift));
        }
    }

    /** A banner, or else a status report. The reset is repeated because a board that is raising an alarm drops it. */
    private Reply awaitSignOfLife() {
        for (int probes = 0; conversation.nowMs() < Math.min(giveUpAt, heardAt + longestSilenceMs); probes++) {
            if (probes > 0) {
                conversation.write(probes % PROBES_PER_RESET == 0 ? Conversation.RESET : Conversation.STATUS_QUERY);
            }
            for (Reply reply : conversation.listen(PROBE_MS)) {
                notice();
                if (reply instanceof Reply.Banner
                        || (probes > 0 && reply instanceof Status status && !status.isHeld())) {
                    return reply;
                }
            }
        }
        throw heard ? BoardFault.notGrbl() : conversation.silence();
    }

    /** The first reply of that kind, or a banner, since a board loses what it is sent before one. */
    private Optional<Reply> await(Class<? extends Reply> kind, long ms) {
        for (Reply reply : conversation.listen(ms)) {
            notice();
            if (kind.isInstance(reply) || reply instanceof Reply.Banner) {
                return Optional.of(reply);
            }
        }
        return Optional.empty();
    }

    private void notice() {
        heard = true;
        heardAt = conversation.nowMs();
    }
}
