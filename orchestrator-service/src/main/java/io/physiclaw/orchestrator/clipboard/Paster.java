package io.physiclaw.orchestrator.clipboard;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.touch.Declined;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.orchestrator.view.ScreenObserver;
import io.physiclaw.orchestrator.view.Verdict;
import io.physiclaw.orchestrator.waiting.Looking;
import io.physiclaw.orchestrator.waiting.TimeLeft;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** Pastes a text into a field the whole way: the clipboard, a long press, Paste, and Allow Paste if the phone asks. */
public record Paster(Clipboard clipboard) {
    public static final String UNSEEN_UNDER_DIALOG =
            "Paste was tapped, but something came over the screen, and the text was not seen to go in. It is on the clipboard. Check the field before you enter it again.";

    private static final Duration TIME_TO_SHOW = Duration.ofSeconds(3);
    private static final Duration TWO_TOUCHES = Duration.ofSeconds(8);

    /** Touches nothing. The {@link Problem} says what to do if this phone cannot paste. */
    public void requirePossible() {
        clipboard.requireRoute();
    }

    /**
     * Returns once the menu has gone and the field has changed. A {@link Problem} may come after some touches, and says
     * how far it got.
     *
     * @param field is pressed at its centre, which must be clear of the text already in it
     */
    public void paste(String text, ScreenBox field, Observation before) {
        clipboard.putKeeping(field, before, text);
        if (!TimeLeft.allows(TWO_TOUCHES)) {
            throw new Problem(
                    Problem.Kind.OUT_OF_TIME,
                    "The text is on the clipboard, but this call's time ran out. long_press the field and tap Paste.");
        }
        Observation pressed = touch(Touch.on(TouchTarget.seenIn(before, field), Gesture.LongPress::new));
        TouchTarget item = pasteItem(before, pressed, field);
        Observation after = awaitEffect(before, touch(Touch.tap(item)), field, item.box());
        var question = new PasteMenu(before.view(), after.view());
        if (question.asksPermission()) {
            ScreenBox allow = question.allow()
                    .orElseThrow(
                            () -> new Problem(
                                    "The phone asks whether to allow pasting, and its answers could not be told apart. Tap the one that allows it."));
            after = awaitEffect(before, touch(Touch.tap(TouchTarget.seenIn(after, allow))), field, item.box());
            if (new PasteMenu(before.view(), after.view()).asksPermission()) {
                throw new Problem("Allow Paste was tapped, but the phone still asks.");
            }
        }
    }

    private Observation touch(Touch touch) {
        try {
            return clipboard.session().touch(touch).view();
        } catch (Declined stale) {
            throw interrupted(stale.view());
        }
    }

    private TouchTarget pasteItem(Observation before, Observation pressed, ScreenBox field) {
        return lookUntil(pressed, now -> {
                    var menu = new PasteMenu(before.view(), now.view());
                    if (clipboard.session().screen().isDimmedSince(before, now)) {
                        throw interrupted(now);
                    }
                    if (menu.offersCut()) {
                        throw new Problem("The text is on the clipboard, but the long press selected what is in the"
                                + " field, and pasting would replace that. Tap Paste if it should.");
                    }
                    return menu.paste(field).map(item -> TouchTarget.seenIn(now, item));
                })
                .orElseThrow(() -> new Problem(
                        "The text is on the clipboard, but a long press on the field brought up no Paste."));
    }

    private Observation awaitEffect(Observation before, Observation tapped, ScreenBox field, ScreenBox item) {
        ScreenObserver screen = clipboard.session().screen();
        return lookUntil(tapped, now -> {
                    var menu = new PasteMenu(before.view(), now.view());
                    boolean taken = menu.paste(field).filter(item::overlaps).isEmpty()
                            && screen.verdictUnder(field, before, now.frame()) == Verdict.CHANGED;
                    return Optional.of(now).filter(any -> menu.asksPermission() || taken);
                })
                .orElseThrow(
                        () -> screen.isDimmedSince(before, clipboard.session().look())
                                ? new Problem(Problem.Kind.SCREEN_CHANGED, UNSEEN_UNDER_DIALOG)
                                : new Problem(
                                        "Paste was tapped, but the camera did not see its menu go and the field change. The text is on the clipboard."));
    }

    private <T> Optional<T> lookUntil(Observation first, Function<Observation, Optional<T>> finding) {
        return finding.apply(first)
                .or(() -> Looking.until(
                        TIME_TO_SHOW, () -> finding.apply(clipboard.session().look())));
    }

    private static Declined interrupted(Observation now) {
        return new Declined(
                Problem.Kind.SCREEN_CHANGED,
                "The text is on the clipboard, but something came over the screen, so nothing was pasted. Go on from this view.",
                now);
    }
}
