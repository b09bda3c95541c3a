package io.physiclaw.agent.session;

import io.physiclaw.agent.journal.ResolvedAction;
import io.physiclaw.agent.screen.ScreenLabels;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.tools.ToolReply;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Catches repeats and cycles of any length. Both take an action again on a screen where it was taken before, without
 * having reached a new screen in between.
 */
final class RepeatGuard {

    private static final int REFUSALS_TO_GIVE_UP = 3;

    private record Attempt(ScreenLabels screen, ResolvedAction action) {}

    private final int warnAt;
    private final int blockAt;
    private final Set<ScreenLabels> knownScreens = new LinkedHashSet<>();
    private final List<Attempt> attempts = new ArrayList<>();
    private ScreenLabels screen = new ScreenLabels(List.of());
    private int refusals;

    RepeatGuard(Settings.Engine limits) {
        warnAt = limits.repeatsToWarn();
        blockAt = limits.repeatsToBlock();
    }

    /** Counts the attempt. */
    Optional<String> refusal(ResolvedAction action) {
        attempts.add(new Attempt(screen, action));
        if (count(action) < blockAt) {
            return Optional.empty();
        }
        refusals++;
        return Optional.of("Not done: you keep doing this on this screen, and it leads nowhere new."
                + " Try another way, or end the session.");
    }

    /** For the attempt that was last counted. */
    Optional<String> warning(ResolvedAction action) {
        long count = count(action);
        return count < warnAt
                ? Optional.empty()
                : Optional.of(
                        "Warning: you have now done this %d times on this screen. Try another way.".formatted(count));
    }

    boolean shouldGiveUp() {
        return refusals >= REFUSALS_TO_GIVE_UP;
    }

    void saw(String tool, ToolReply reply) {
        // A second reading of the same screen may differ.
        if (reply.getScreen() == ToolReply.Screen.UNCHANGED) {
            return;
        }
        ScreenLabels before = screen;
        ScreenLabels read = ScreenLabels.of(reply.getView());
        // A slight change in place, such as a typed letter, is progress. On coming back, it is a misreading.
        screen = read.mayBe(before)
                ? read
                : knownScreens.stream().filter(read::mayBe).findFirst().orElse(read);
        boolean movedThroughPictures =
                tool.equals("swipe") && reply.getScreen() == ToolReply.Screen.CHANGED && screen.equals(before);
        if (knownScreens.add(screen) || movedThroughPictures) {
            attempts.clear();
            refusals = 0;
        }
    }

    private long count(ResolvedAction action) {
        return attempts.stream()
                .filter(attempt -> attempt.screen.equals(screen) && attempt.action.isSameAs(action))
                .count();
    }
}
