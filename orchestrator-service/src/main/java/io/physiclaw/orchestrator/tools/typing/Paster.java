package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.rig.Polling;
import io.physiclaw.orchestrator.rig.TimeLeft;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchTarget;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Pastes a text into a field the whole way: the clipboard, a long press, Paste, and Allow Paste if the phone asks. */
public record Paster(Clipboard clipboard) {
    private static final Duration TIME_TO_SHOW = Duration.ofSeconds(3);
    private static final Duration TWO_TOUCHES = Duration.ofSeconds(8);

    /** Touches nothing. The {@link Problem} says what to do if this phone cannot paste. */
    public void requirePossible() {
        clipboard.requireRoute();
    }

    /** With the long press, and the tap on Paste. */
    public int gestures() {
        return clipboard.gestures() + 2;
    }

    /** And whether the call has time for it. */
    public boolean isPossible() {
        try {
            requirePossible();
            return TimeLeft.allows(TWO_TOUCHES.multipliedBy(2));
        } catch (Problem noRoute) {
            return false;
        }
    }

    /**
     * Returns a view in which the menu has gone and the field has changed. A {@link Problem} may come after some touches, and says
     * how far it got.
     *
     * @param field is pressed at its centre, which must be clear of the text already in it
     * @param runner has a view of the field
     */
    public Observation paste(String text, ScreenBox field, StepRunner runner) {
        Observation before = runner.observation();
        runner.noteProgress("The text is on the clipboard, but nothing was pasted.");
        clipboard.putKeeping(field, runner, text);
        if (!TimeLeft.allows(TWO_TOUCHES)) {
            throw new Problem(
                    Problem.Kind.OUT_OF_TIME,
                    "The text is on the clipboard, but this call's time ran out. long_press the field and tap Paste.");
        }
        runner.touch(now -> Touch.on(TouchTarget.seenIn(before, field), Gesture.LongPress::new));
        ScreenBox item = pasteItem(before, field, runner);
        Observation menu = runner.observation();
        Observation tapped =
                runner.touch(now -> Touch.tap(TouchTarget.seenIn(menu, item))).observation();
        runner.noteProgress(
                "Paste was tapped, but the text was not seen to go in. It is on the clipboard. Check the field before you enter it again.");
        Observation after = awaitEffect(before, tapped, field, item, runner);
        var question = new EditMenu(before.view(), after.view());
        if (question.asksPermission()) {
            ScreenBox allow = question.allow()
                    .orElseThrow(
                            () -> new Problem(
                                    "The phone asks whether to allow pasting, and its answers could not be told apart. Tap the one that allows it."));
            runner.accept(after);
            tapped = runner.touch(now -> Touch.tap(TouchTarget.seenIn(after, allow)))
                    .observation();
            runner.accept(before);
            Observation allowed = awaitEffect(before, tapped, field, item, runner);
            if (new EditMenu(before.view(), allowed.view()).asksPermission()) {
                throw new Problem("Allow Paste was tapped, but the phone still asks.");
            }
            return allowed;
        }
        return after;
    }

    private ScreenBox pasteItem(Observation before, ScreenBox field, StepRunner runner) {
        return lookUntil(runner.observation(), runner::look, now -> {
                    var menu = new EditMenu(before.view(), now.view());
                    if (menu.offersCut()) {
                        throw new Problem("The text is on the clipboard, but the long press selected what is in the"
                                + " field, and pasting would replace that. Tap Paste if it should.");
                    }
                    return menu.paste(field);
                })
                .orElseThrow(() -> new NothingPasted(
                        "The text is on the clipboard, but a long press on the field brought up no Paste."));
    }

    /** The phone's question is a dialog too, so the runner judges only a screen that shows no effect. */
    private Observation awaitEffect(
            Observation before, Observation tapped, ScreenBox field, ScreenBox item, StepRunner runner) {
        PhoneSession session = clipboard.session();
        return lookUntil(tapped, session::look, now -> {
                    var menu = new EditMenu(before.view(), now.view());
                    boolean taken = menu.paste(field).filter(item::overlaps).isEmpty()
                            && session.screen().verdictUnder(field, before, now.frame()) == ChangeVerdict.CHANGED;
                    return Optional.of(now).filter(any -> menu.asksPermission() || taken);
                })
                .orElseThrow(() -> {
                    runner.look();
                    return new Problem(
                            "Paste was tapped, but the camera did not see its menu go and the field change. The text is on the clipboard.");
                });
    }

    private static <T> Optional<T> lookUntil(
            Observation first, Supplier<Observation> look, Function<Observation, Optional<T>> finding) {
        return finding.apply(first).or(() -> Polling.until(TIME_TO_SHOW, () -> finding.apply(look.get())));
    }
}
