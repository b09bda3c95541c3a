package io.physiclaw.orchestrator.typing;

import static io.physiclaw.orchestrator.rig.Arm.BrokenStroke.mayHaveTouched;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.clipboard.Paster;
import io.physiclaw.orchestrator.control.Handset;
import io.physiclaw.orchestrator.control.Keyboarding;
import io.physiclaw.orchestrator.control.Sight;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.screen.Keypad;
import io.physiclaw.orchestrator.waiting.Looking;
import io.physiclaw.orchestrator.waiting.TimeLeft;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Gets one text into a field, by the keys or else by pasting, and reads it back. */
public record TextEntry(String text, Handset handset, Keyboards keyboards, Paster paster) {
    private static final Duration KEYBOARD_RISES_IN = Duration.ofSeconds(2);

    /** Past the cursor, so that the press selects no word, and yet short of a Send button beside a full line. */
    private static final double BESIDE_CURSOR = 0.02;

    public enum Ending {
        MATCHED,
        ENTERED,
        STOPPED
    }

    /** @param sight empty if the screen could not be seen afterwards */
    public record Report(String words, Optional<Sight> sight, Ending ending) {}

    private record Scene(Sight sight, Keyboarding stylus, Optional<Keyboards.Showing> keyboard) {}

    /** @param field empty for the one that has the cursor */
    public Report into(Optional<ScreenBox> field) {
        Pace pace = Pace.of(handset);
        Optional<String> obstacle =
                Typability.obstacleIn(text).or(() -> pace.obstacleIn(text, 0, field.isPresent() ? 1 : 0));
        if (obstacle.isPresent()) {
            return paste(obstacle.get(), field);
        }
        if (field.isPresent()) {
            if (handset.callersView().filter(TextEntry::composes).isPresent()) {
                return paste(Typability.COMPOSING, field);
            }
            handset.perform(new Gesture.Tap(field.get().centre()));
        }
        return Looking.until(KEYBOARD_RISES_IN, () -> enterOn(look(), pace))
                .orElseGet(
                        () -> pasteAtCursor("no keyboard shows its letters (tap a field, or the keyboard's ABC key)"));
    }

    /** Where Enter is on the keyboard in the latest view, whatever it says there. */
    public Optional<ScreenPoint> enterKey(Sight latest) {
        return keyboards
                .find(handset.keyboarding(latest))
                .flatMap(showing -> showing.keyboard().face(showing.layer()))
                .flatMap(Face::enter)
                .map(Key::centre);
    }

    /** Empty if the screen has no keys. */
    private Optional<Report> enterOn(Scene scene, Pace pace) {
        if (composes(scene.sight)) {
            return Optional.of(pasteAtCursor(Typability.COMPOSING));
        }
        return scene.keyboard
                .map(showing -> pace.obstacleIn(text, showing.keyboard().newLayersFor(text), 0)
                        .map(this::pasteAtCursor)
                        .orElseGet(() -> type(scene, showing)))
                .or(() -> Keypad.find(scene.sight.view(), cells -> handset.readCells(scene.sight, cells))
                        .map(keypad -> tap(keypad, scene.sight, pace)));
    }

    /** A keypad may take a payment's code, so each digit is an ordinary, guarded tap. */
    private Report tap(Keypad keypad, Sight before, Pace pace) {
        if (!text.matches("[0-9]+")) {
            return pasteAtCursor("the keypad has only digits");
        }
        if (!TimeLeft.allows(pace.tap().multipliedBy(text.length()).plus(Pace.FINISH))) {
            return pasteAtCursor("each digit on a keypad takes seconds (type it in pieces)");
        }
        ScreenBox keys = keypad.digits().values().stream()
                .map(key -> new ScreenBox(key.x(), key.y(), key.x(), key.y()))
                .reduce(ScreenBox::union)
                .orElseThrow();
        for (Gesture digit : keypad.tapsFor(text)) {
            if (!handset.isUnchangedUnder(keys, before)) {
                throw new Problem("The keypad has gone or changed.");
            }
            handset.perform(digit);
        }
        return readBack("Typed", before, new FieldArea(keys.top(), keys.top())::rows);
    }

    private Report type(Scene scene, Keyboards.Showing showing) {
        var typist = new Typist(
                scene.stylus, showing, handset.fearsStrayKeys(scene.sight) ? 1 : Typist.USUALLY_CONFIRMED_EVERY);
        if (!typist.findsKeysFor(text)) {
            return pasteAtCursor("this keyboard shows no key for one of its characters");
        }
        try {
            typist.type(text);
        } catch (Problem problem) {
            if (handset.touches() == 0 && !mayHaveTouched(problem)) {
                throw problem;
            }
            return new Report(
                    "Stopped after %d of %d characters%s, which were not read back. %s Check the field, and enter only what is missing."
                            .formatted(
                                    typist.typed(),
                                    text.length(),
                                    mayHaveTouched(problem) ? " and perhaps one more" : "",
                                    problem.getMessage()),
                    attempt(handset::look),
                    Ending.STOPPED);
        }
        var field = FieldArea.above(showing.keyboard().letters());
        return readBack("Typed", scene.sight, field::rowsAfterTyping);
    }

    /** A field that was tapped may have moved up with the keyboard. */
    private Report pasteAtCursor(String why) {
        return paste(why, Optional.empty());
    }

    private Report paste(String why, Optional<ScreenBox> named) {
        String cannotType = "The text cannot be typed, since %s. ".formatted(why);
        try {
            paster.requirePossible();
        } catch (Problem cannotPaste) {
            throw new Problem(cannotType + "Nor can it be pasted. " + cannotPaste.getMessage(), cannotPaste);
        }
        Sight before = handset.look();
        ScreenBox field = named.or(() -> handset.keyboarding(before).cursor().map(TextEntry::beside))
                .orElseThrow(
                        () -> new Problem(
                                cannotType
                                        + "It could be pasted, but no cursor shows where. Name the field with bbox, element or field."));
        paster.paste(text, field, before);
        // The press may have raised a keyboard, whose strip now offers what was copied.
        Optional<Scene> after = attempt(this::look);
        FieldArea area = after.flatMap(Scene::keyboard)
                .map(showing -> FieldArea.above(showing.keyboard().letters()))
                .orElseGet(() -> FieldArea.around(field));
        return readBack("Pasted", before, area::rows);
    }

    /** A failure to look is no failure to enter the text, and must not invite a second try. */
    private Report readBack(String verb, Sight before, Function<View, List<Element>> fieldRows) {
        String done = "%s %d characters | ".formatted(verb, text.codePointCount(0, text.length()));
        return new Proofreader(text, fieldRows.apply(before.view()), fieldRows)
                .read(() -> attempt(handset::look))
                .map(proof -> new Report(
                        done + proof.readBack(),
                        Optional.of(proof.sight()),
                        proof.matches() ? Ending.MATCHED : Ending.ENTERED))
                .orElseGet(() -> new Report(
                        done + ReadBack.notRead("the camera gave no view in time. Do not repeat it, but peek"),
                        Optional.empty(),
                        Ending.ENTERED));
    }

    private Scene look() {
        Sight sight = handset.look();
        Keyboarding stylus = handset.keyboarding(sight);
        return new Scene(sight, stylus, keyboards.find(stylus));
    }

    private static boolean composes(Sight sight) {
        return Typability.showsComposingKeyboard(sight.view());
    }

    private static ScreenBox beside(ScreenBox cursor) {
        return new ScreenBox(cursor.left(), cursor.top(), cursor.right() + 2 * BESIDE_CURSOR, cursor.bottom());
    }

    private static <T> Optional<T> attempt(Supplier<T> look) {
        try {
            return Optional.of(look.get());
        } catch (Problem unseen) {
            return Optional.empty();
        }
    }
}
