package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.FloatingButton;
import io.physiclaw.orchestrator.bridge.PhoneRoute;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.RowSearch;
import io.physiclaw.orchestrator.phone.ScreenChange;
import io.physiclaw.orchestrator.rig.Polling;
import io.physiclaw.orchestrator.rig.TimeLeft;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The phone's clipboard, by whichever route set-up has proved. */
public record Clipboard(PhoneSession session, AppOpener opener) {
    public static final int LONGEST_TEXT = 10_000;

    /** Android covers the bottom of the screen with a preview of what was copied, for about six seconds. */
    private static final Duration OVERLAYS_GO_IN = Duration.ofSeconds(8);

    private static final Duration SCREEN_RETURNS_IN = Duration.ofSeconds(3);

    private static final double SHARE_OF_ROWS_BACK = 0.6;

    /** Touches nothing. The {@link Problem} says what to do if no text can be put there now. */
    public void requireRoute() {
        chooseRoute();
    }

    /** How many it takes to copy a text. */
    int gestures() {
        return Shortcuts.proven(session, PhoneRoute.CLIPBOARD_SHORTCUT).isPresent() ? 1 : PageCopier.GESTURES;
    }

    /** Returns only once the phone has confirmed that it has the text. */
    public void put(String text) {
        chooseRoute().accept(text);
    }

    /** Whether the phone shows the screen that it did. A keyboard may offer the new text, so not every pixel counts. */
    public boolean isBackAt(Observation before) {
        Predicate<Observation> isBack = now -> shareOfRowsBack(before.view(), now.view()) >= SHARE_OF_ROWS_BACK
                || session.screen().verdictUnder(ScreenChange.BELOW_USUAL_STATUS_BAR, before, now.frame())
                        == ChangeVerdict.UNCHANGED;
        return session.lastTouchView().filter(isBack).isPresent()
                || Polling.untilTrue(SCREEN_RETURNS_IN, () -> isBack.test(session.look()));
    }

    /** Copies, and proves that a target chosen beforehand is still there to be touched. */
    public void putKeeping(ScreenBox target, StepRunner runner, String text) {
        Observation before = runner.observation();
        put(text);
        if (!isBackAt(before)
                || !Polling.untilTrue(
                        OVERLAYS_GO_IN, () -> session.pipeline().isUnchanged(TouchTarget.seenIn(before, target)))) {
            runner.look();
            throw new Problem("The text is on the clipboard, but the screen is no longer as it was, so nothing"
                    + " more was touched. Find the field again, long_press it and tap Paste.");
        }
    }

    private Consumer<String> chooseRoute() {
        session.bridge().requireKnown();
        Optional<Shortcuts> shortcuts = Shortcuts.proven(session, PhoneRoute.CLIPBOARD_SHORTCUT);
        if (shortcuts.isPresent() && session.button().sees(shortcuts.get().button())) {
            return text -> {
                if (!shortcuts.get().copy(text)) {
                    throw new NothingPasted(
                            "The clipboard Shortcut did not fetch the text in time, so the text was withdrawn. Do not"
                                    + " paste: the clipboard holds something else." + Shortcuts.ADVICE);
                }
            };
        }
        if (!session.bridge().proven().has(PhoneRoute.PAGE_ICON)) {
            throw new Problem(
                    shortcuts.isPresent()
                            ? FloatingButton.MISSING
                            : "This phone's clipboard is not set up. The owner can do that with `physiclaw setup bridge`.");
        }
        if (!TimeLeft.allows(PageCopier.USUAL_TIME)) {
            throw new Problem(
                    Problem.Kind.OUT_OF_TIME,
                    "Too little of this call's time is left to copy a text. Do it in a call of its own.");
        }
        return new PageCopier(session, opener)::copy;
    }

    /** Keys do not count, since every app has the same keyboard. */
    private static double shareOfRowsBack(View before, View now) {
        List<Element> words = before.getElementsList().stream()
                .filter(row -> !row.getLabel().matches("\\S( \\S)*")
                        && ScreenChange.BELOW_USUAL_STATUS_BAR.contains(
                                ScreenBox.of(row.getBox()).centre()))
                .toList();
        return words.stream()
                .mapToInt(row -> RowSearch.isInPlace(row, now) ? 1 : 0)
                .average()
                .orElse(0);
    }
}
