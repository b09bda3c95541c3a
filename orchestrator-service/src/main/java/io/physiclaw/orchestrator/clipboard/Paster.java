package io.physiclaw.orchestrator.clipboard;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.Handset;
import io.physiclaw.orchestrator.control.Sight;
import io.physiclaw.orchestrator.control.Verdict;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.waiting.Looking;
import io.physiclaw.orchestrator.waiting.TimeLeft;
import java.time.Duration;
import java.util.Optional;

/** Pastes a text into a field the whole way: the clipboard, a long press, Paste, and Allow Paste if the phone asks. */
public record Paster(Clipboard clipboard) {
    private static final Duration TIME_TO_SHOW = Duration.ofSeconds(3);
    private static final Duration TWO_TOUCHES = Duration.ofSeconds(8);

    /** Touches nothing. The {@link Problem} says what to do if this phone cannot paste. */
    public void requirePossible() {
        clipboard.requireRoute();
    }

    /**
     * A {@link Problem} may come after some touches, and says how far it got.
     *
     * @param field is pressed at its centre, which must be clear of the text already in it
     * @return the screen afterwards, on which the field has changed
     */
    public Sight paste(String text, ScreenBox field, Sight before) {
        Handset handset = clipboard.handset();
        clipboard.putKeeping(field, before, text);
        if (!TimeLeft.allows(TWO_TOUCHES)) {
            throw new Problem(
                    "The text is on the clipboard, but this call's time ran out. long_press the field and tap Paste.");
        }
        handset.perform(new Gesture.LongPress(field.centre()));
        handset.perform(new Gesture.Tap(pasteItem(before, field).centre()));
        Sight after = awaitEffect(before, field);
        var question = new PasteMenu(before.view(), after.view());
        if (!question.asksPermission()) {
            return after;
        }
        handset.perform(new Gesture.Tap(question.allow()
                .orElseThrow(
                        () -> new Problem(
                                "The phone asks whether to allow pasting, and its answers could not be told apart. Tap the one that allows it."))
                .centre()));
        after = awaitEffect(before, field);
        if (new PasteMenu(before.view(), after.view()).asksPermission()) {
            throw new Problem("Allow Paste was tapped, but the phone still asks.");
        }
        return after;
    }

    private ScreenBox pasteItem(Sight before, ScreenBox field) {
        return Looking.until(TIME_TO_SHOW, () -> {
                    var menu = new PasteMenu(
                            before.view(), clipboard.handset().look().view());
                    if (menu.offersCut()) {
                        throw new Problem("The text is on the clipboard, but the long press selected what is in the"
                                + " field, and pasting would replace that. Tap Paste if it should.");
                    }
                    return menu.paste(field);
                })
                .orElseThrow(() -> new Problem(
                        "The text is on the clipboard, but a long press on the field brought up no Paste."));
    }

    private Sight awaitEffect(Sight before, ScreenBox field) {
        Handset handset = clipboard.handset();
        return Looking.until(TIME_TO_SHOW, () -> {
                    Sight now = handset.look();
                    boolean asks = new PasteMenu(before.view(), now.view()).asksPermission();
                    boolean changed = handset.verdictBetween(field, before, now) == Verdict.CHANGED;
                    return asks || changed ? Optional.of(now) : Optional.empty();
                })
                .orElseThrow(() -> new Problem("Paste was tapped, but the camera saw no change in the field."));
    }
}
