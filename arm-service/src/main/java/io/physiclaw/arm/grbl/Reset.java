package io.physiclaw.arm.grbl;

import java.util.Optional;
import java.util.function.Predicate;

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
    /** FluidNC words it otherwise. GRBL need not come to rest, since its reset cuts the coil at once and for good. */
    private static final BoardReply GRBL_AT_THE_DOOR = new BoardReply.Text("[MSG:Check Door]");

    private final BoardConversation conversation;
    private final Lift lift;
    private final long longestSilenceMs;
    private final long giveUpAt;
    private long heardAt;
    private boolean heard;

    Reset(BoardConversation conversation, Lift lift, long longestSilenceMs, long giveUpAt) {
        this.conversation = conversation;
        this.lift = lift;
        this.longestSilenceMs = longestSilenceMs;
        this.giveUpAt = giveUpAt;
        heardAt = conversation.nowMs();
    }

    /** A feed hold. The safety door's byte has the board cut its output once at rest, even if this process has died. */
    static String brakeFor(Lift lift) {
        return BoardConversation.HOLD + (lift.risesOnReset() ? "\u0084" : "") + BoardConversation.STATUS_QUERY;
    }

    void run() {
        brake();
        conversation.write(BoardConversation.RESET);
        if (awaitSignOfLife() instanceof BoardReply.Banner banner
                && banner.text().contains("FluidNC")) {
            // One line that was waiting outlives FluidNC's reset, and may be a move, or another sender's strike.
            conversation.write(BoardConversation.RESET);
            await(BoardReply.Banner.class::isInstance, BoardConversation.PATIENCE_MS);
        }
    }

    private void brake() {
        long endsBy = conversation.nowMs() + LONGEST_BRAKING_MS;
        Optional<BoardReply> answer;
        do {
            conversation.write(brakeFor(lift));
            answer = await(reply -> reply instanceof Status || reply.equals(GRBL_AT_THE_DOOR), UNANSWERED_BRAKE_MS);
        } while (answer.filter(Reset::needsAnotherBrake).isPresent() && conversation.nowMs() < endsBy);
        if (lift.fallsOnReset() && answer.filter(this::showsServoRaised).isPresent()) {
            // It dips during the reset, and would touch again if it had only just left the glass.
            await(reply -> false, ContactScript.LIFT_MS);
        }
    }

    private static boolean needsAnotherBrake(BoardReply reply) {
        return reply instanceof BoardReply.Banner || (reply instanceof Status status && status.isMoving());
    }

    private boolean showsServoRaised(BoardReply reply) {
        return reply instanceof Status status && status.power().orElse(0.0) >= lift.up();
    }

    /** A banner, or else a status report. The reset is repeated because a board that is raising an alarm drops it. */
    private BoardReply awaitSignOfLife() {
        for (int probes = 0; conversation.nowMs() < Math.min(giveUpAt, heardAt + longestSilenceMs); probes++) {
            if (probes > 0) {
                conversation.write(
                        probes % PROBES_PER_RESET == 0 ? BoardConversation.RESET : BoardConversation.STATUS_QUERY);
            }
            for (BoardReply reply : conversation.listen(PROBE_MS)) {
                notice();
                if (reply instanceof BoardReply.Banner
                        || (probes > 0 && reply instanceof Status status && !status.isHeld())) {
                    return reply;
                }
            }
        }
        throw heard ? BoardFault.notGrbl() : conversation.silence();
    }

    /** The first such reply, or a banner, since a board loses what it is sent before one. */
    private Optional<BoardReply> await(Predicate<BoardReply> wanted, long ms) {
        for (BoardReply reply : conversation.listen(ms)) {
            notice();
            if (wanted.test(reply) || reply instanceof BoardReply.Banner) {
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
