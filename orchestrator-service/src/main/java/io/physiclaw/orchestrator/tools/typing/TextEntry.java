package io.physiclaw.orchestrator.tools.typing;

import static io.physiclaw.orchestrator.rig.ArmClient.BrokenStroke.mayHaveTouched;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Keypad;
import io.physiclaw.orchestrator.rig.Polling;
import io.physiclaw.orchestrator.rig.TimeLeft;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Gets one text into a field, by the keys or else by pasting, and reads it back.
 *
 * @param namedField where the caller saw it; empty for the one that has the cursor
 */
public record TextEntry(
        Request request,
        Optional<TouchTarget> namedField,
        PhoneSession session,
        KeyboardMemory keyboards,
        Paster paster) {
    private static final String NOTHING_ENTERED = "No text was entered.";
    private static final String TOO_LONG = "this call has no time for so many keys";
    private static final Duration KEYBOARD_RISES_IN = Duration.ofSeconds(2);

    /** Past the cursor, so that the press selects no word, and yet short of a Send button beside a full line. */
    private static final double BESIDE_CURSOR = 0.02;

    /**
     * @param text what is left of the caller's
     * @param skipped how many of the caller's characters come before it, and are in the field already
     */
    public record Request(String text, int skipped, boolean replaces, boolean readsBack) {
        /** What a search finds tells more than its field would. */
        public static Request query(String text, boolean replaces) {
            return new Request(text, 0, replaces, false);
        }
    }

    /**
     * @param observation empty if the screen could not be seen afterwards
     * @param stoppedBy set if the text is not known to have been entered in full
     */
    public record Report(
            String words, Optional<Observation> observation, boolean matched, Optional<Problem.Kind> stoppedBy) {
        static Report stopped(Problem.Kind kind, String words, Optional<Observation> observation) {
            return new Report(words, observation, false, Optional.of(kind));
        }
    }

    private record Scene(Observation observation, KeyTapper tapper, Optional<KeyboardMemory.Showing> keyboard) {}

    public Report enter() {
        TypingPace pace = TypingPace.of(session.rig().arm().dynamics());
        Optional<String> obstacle = obstacle(pace, namedField.isPresent() ? 1 : 0)
                .or(() -> namedField
                        .flatMap(any -> session.callersView())
                        .filter(observation -> composes(observation) && !text().isEmpty())
                        .map(any -> Typability.COMPOSING));
        if (obstacle.isPresent() && !request.replaces) {
            return paste(obstacle.get(), namedField);
        }
        obstacle.ifPresent(this::requirePasting);
        Observation first = namedField
                .map(target -> session.touch(Touch.tap(target)).observation())
                .orElseGet(session::currentView);
        return request.replaces ? replace(first, namedField, pace) : enterFrom(first, namedField, pace);
    }

    /** Enter on the keyboard in the latest view, whatever it says there. */
    public Optional<TouchTarget> enterKey(Observation latest) {
        return sceneIn(latest)
                .keyboard
                .flatMap(showing -> showing.keyboard().layerKeys(showing.layer()))
                .flatMap(LayerKeys::enter)
                .map(key -> TouchTarget.seenIn(latest, key.centre()));
    }

    private String text() {
        return request.text;
    }

    private String keyed() {
        return Typability.plain(text());
    }

    /** Why to paste, whatever the keyboard. */
    private Optional<String> obstacle(TypingPace pace, int taps) {
        return Typability.obstacleIn(keyed())
                .or(() -> Optional.of(TOO_LONG).filter(any -> isBetterPasted(pace.fitting(keyed(), 0, taps))));
    }

    private boolean isBetterPasted(int fitting) {
        return fitting < text().length() && paster.isPossible();
    }

    private Report enterFrom(Observation first, Optional<TouchTarget> field, TypingPace pace) {
        Scene focused = sceneIn(first);
        Optional<Report> pasted;
        try {
            pasted = pasteIfQuicker(focused, pace);
        } catch (NothingPasted refused) {
            return typeAfter(refused, pace);
        }
        return pasted.orElseGet(() -> enterFrom(focused, field, pace));
    }

    private Report typeAfter(NothingPasted refused, TypingPace pace) {
        Scene scene = sceneIn(session.look());
        KeyboardMemory.Showing showing =
                scene.keyboard.filter(any -> !composes(scene.observation)).orElseThrow(() -> refused);
        return type(pace.fitting(keyed(), showing.keyboard().newLayersFor(keyed()), 0), scene, showing);
    }

    private Optional<Report> pasteIfQuicker(Scene scene, TypingPace pace) {
        return isQuickerPasted(scene, pace) && paster.isPossible()
                ? new KeyStriker(session, scene.observation)
                        .cursor()
                        .map(cursor ->
                                pasteInto(beside(cursor), new StepRunner(session, scene.observation, NOTHING_ENTERED)))
                : Optional.empty();
    }

    private boolean isQuickerPasted(Scene scene, TypingPace pace) {
        return scene.keyboard
                .filter(showing ->
                        pace.isQuickerPasted(keyed(), showing.keyboard().newLayersFor(keyed()), paster.gestures()))
                .isPresent();
    }

    private Report enterFrom(Scene scene, Optional<TouchTarget> field, TypingPace pace) {
        return enterOn(scene, pace)
                .or(() -> backToLetters(scene).flatMap(letters -> enterOn(letters, pace)))
                .or(() -> Polling.until(KEYBOARD_RISES_IN, () -> enterOn(sceneIn(session.look()), pace)))
                .orElseGet(() -> {
                    requireNoInterruption(field);
                    return pasteAtCursor("no keyboard shows its letters (tap a field)");
                });
    }

    /** An earlier part, or the user, may have left the keyboard on a layer that has not been learned. */
    private Optional<Scene> backToLetters(Scene scene) {
        return KeyboardMemory.keyToLetters(scene.tapper)
                .map(key -> session.touch(Touch.tap(TouchTarget.seenIn(scene.observation, key.centre()))))
                .map(tap -> sceneIn(tap.observation()));
    }

    /** A dialog that brings a keyboard is the field's own. One without is in the way. */
    private void requireNoInterruption(Optional<TouchTarget> field) {
        field.flatMap(target -> target.views().stream().findFirst())
                .ifPresent(aimedBy -> new StepRunner(session, aimedBy, NOTHING_ENTERED).look());
    }

    /** Nothing is deleted while anything is known that would keep the new text out. */
    private Report replace(Observation first, Optional<TouchTarget> field, TypingPace pace) {
        Observation focused = withKeyboard(first)
                .or(() -> Polling.until(KEYBOARD_RISES_IN, () -> withKeyboard(session.look())))
                .orElseThrow(() -> {
                    requireNoInterruption(field);
                    return new Problem("No keyboard shows, so nothing was deleted or entered. Name the field.");
                });
        if (composes(focused) && !text().isEmpty()) {
            requirePasting(Typability.COMPOSING);
        }
        var runner = new StepRunner(session, focused, "Nothing was deleted or entered.");
        String cleared = new FieldClearer(runner).clear(new KeyStriker(session, focused).cursor());
        Observation empty = runner.observation();
        if (text().isEmpty()) {
            return new Report(cleared, Optional.of(empty), true, Optional.empty());
        }
        try {
            Report report = obstacle(pace, 0)
                    .map(this::pasteAtCursor)
                    .orElseGet(() -> enterFrom(empty, Optional.empty(), pace));
            return new Report(cleared + " " + report.words, report.observation, report.matched, report.stoppedBy);
        } catch (Problem problem) {
            return Report.stopped(problem.kind(), cleared + " " + problem.getMessage(), attempt(session::look));
        }
    }

    /** Empty if the screen has no keys. */
    private Optional<Report> enterOn(Scene scene, TypingPace pace) {
        if (composes(scene.observation)) {
            return Optional.of(pasteAtCursor(Typability.COMPOSING));
        }
        return scene.keyboard
                .map(showing -> {
                    int fitting = pace.fitting(keyed(), showing.keyboard().newLayersFor(keyed()), 0);
                    return isBetterPasted(fitting) ? pasteAtCursor(TOO_LONG) : type(fitting, scene, showing);
                })
                .or(() -> Keypad.in(scene.observation.view()).map(keypad -> tap(keypad, scene.observation, pace)));
    }

    /** A keypad may take a payment's code, so each digit is an ordinary, guarded tap. */
    private Report tap(Keypad keypad, Observation before, TypingPace pace) {
        if (!text().matches("[0-9]+")) {
            return pasteAtCursor("the keypad has only digits");
        }
        if (!TimeLeft.allows(pace.tap().multipliedBy(text().length()).plus(TypingPace.FINISH)) && paster.isPossible()) {
            return pasteAtCursor(TOO_LONG);
        }
        ScreenBox keys = keypad.area();
        var runner = new StepRunner(session, before, NOTHING_ENTERED);
        int tapped = 0;
        for (ScreenPoint digit : keypad.keysFor(text())) {
            if (!runner.hasTimeFor(2)) {
                break;
            }
            runner.touch(now -> Touch.tap(TouchTarget.seenIn(before, keys), digit));
            runner.noteProgress("%d of %d digits were tapped. Check the field, and enter only what is missing."
                    .formatted(++tapped, text().length()));
        }
        return afterTyping(tapped, before, new FieldArea(keys.top(), keys.top())::rows);
    }

    /** @param fitting how many of the characters there should be time for */
    private Report type(int fitting, Scene scene, KeyboardMemory.Showing showing) {
        var typist = new Typist(
                scene.tapper,
                showing,
                session.gate().fearsStrayKeys(scene.observation.view()) ? 1 : Typist.USUALLY_CONFIRMED_EVERY);
        boolean hasKeys = true;
        try {
            hasKeys = typist.findsKeysFor(keyed());
            typist.type(keyed().substring(0, hasKeys ? fitting : 0));
        } catch (Problem problem) {
            if (session.pipeline().touches() == 0 && !mayHaveTouched(problem)) {
                throw problem;
            }
            if (problem.kind() != Problem.Kind.OUT_OF_TIME || mayHaveTouched(problem)) {
                return stopped(typist, problem, scene.observation, attempt(session::look));
            }
        }
        if (!hasKeys) {
            return pasteAtCursor("this keyboard shows no key for one of its characters");
        }
        var field = FieldArea.above(showing.keyboard().letters());
        Report report = afterTyping(typist.typed(), scene.observation, field::rowsAfterTyping);
        boolean wentAtTheEnd = !report.matched
                && typist.doubtfulStrikes() > 0
                && report.observation
                        .flatMap(after -> attempt(() -> sceneIn(after)))
                        .filter(after -> after.keyboard.isEmpty())
                        .isPresent();
        return wentAtTheEnd ? stopped(typist, new KeyboardGone(), scene.observation, report.observation) : report;
    }

    /** A part is a failure, so that no program takes it for the whole and sends it. */
    private Report afterTyping(int typed, Observation before, Function<View, List<Element>> fieldRows) {
        if (typed == 0) {
            throw new Problem(
                    Problem.Kind.OUT_OF_TIME,
                    "The call's time ran out before the first character. Call again%s."
                            .formatted(request.replaces ? " with only the text" : ""));
        }
        String part = keyed().substring(0, typed);
        Report report = readBack("Typed", part, before, Optional.empty(), fieldRows);
        String words = report.words + (text().startsWith(part) ? "" : " Quotes and dashes were made plain.");
        return typed == text().length()
                ? new Report(words, report.observation, report.matched, Optional.empty())
                : Report.stopped(
                        Problem.Kind.OUT_OF_TIME,
                        "%s %d more are left for lack of time. Call again with the same text and skip: %d."
                                .formatted(words, text().length() - typed, request.skipped + typed),
                        report.observation);
    }

    private Report stopped(Typist typist, Problem problem, Observation before, Optional<Observation> after) {
        String cause = after.flatMap(now -> attempt(() -> new StepRunner(session, before, "").interruptionIn(now)))
                .flatMap(Function.identity())
                .map(interruption -> " " + interruption.sentence())
                .orElse("");
        boolean gone = problem instanceof KeyboardGone;
        int sure = gone ? typist.surelyTyped() : typist.typed();
        int perhaps = typist.typed() - sure + (mayHaveTouched(problem) ? 1 : 0);
        int strays = gone ? typist.doubtfulStrikes() : 0;
        return Report.stopped(
                problem.kind(),
                "Stopped after %d of %d characters%s, which were not read back. %s%s Check the field, and enter only what is missing."
                        .formatted(
                                request.skipped + sure,
                                request.skipped + text().length(),
                                perhaps == 0 ? "" : " and perhaps %s more".formatted(perhaps == 1 ? "one" : perhaps),
                                problem.getMessage() + cause,
                                strays == 0
                                        ? ""
                                        : " The last %s may have landed on what took its place."
                                                .formatted(strays == 1 ? "tap" : strays + " taps")),
                after);
    }

    /** A field that was tapped may have moved up with the keyboard. */
    private Report pasteAtCursor(String why) {
        return paste(why, Optional.empty());
    }

    private Report paste(String why, Optional<TouchTarget> named) {
        StepRunner runner = StepRunner.begin(session, NOTHING_ENTERED);
        requirePasting(why);
        // The field is pressed only after the copy, which takes many seconds.
        named.ifPresent(session.pipeline()::requireUnchanged);
        Observation before = runner.observation();
        ScreenBox field = named.map(TouchTarget::box)
                .or(() -> new KeyStriker(session, before).cursor().map(TextEntry::beside))
                .orElseThrow(
                        () -> new Problem(
                                cannotType(why)
                                        + "It could be pasted, but no cursor shows where. Name the field with bbox, element or field."));
        return pasteInto(field, runner);
    }

    private Report pasteInto(ScreenBox field, StepRunner runner) {
        Observation before = runner.observation();
        Observation pasted = paster.paste(text(), field, runner);
        // The press may have raised a keyboard, whose strip now offers what was copied.
        Optional<Scene> after = attempt(() -> sceneIn(pasted));
        FieldArea area = after.flatMap(Scene::keyboard)
                .map(showing -> FieldArea.above(showing.keyboard().letters()))
                .orElseGet(() -> FieldArea.around(field));
        Report report = readBack("Pasted", text(), before, Optional.of(pasted), area::rows);
        if (!report.matched && report.observation.isPresent()) {
            runner.goOnFrom(report.observation.get());
        }
        return report;
    }

    private void requirePasting(String why) {
        try {
            paster.requirePossible();
        } catch (Problem cannotPaste) {
            throw new Problem(cannotType(why) + "Nor can it be pasted. " + cannotPaste.getMessage(), cannotPaste);
        }
    }

    private static String cannotType(String why) {
        return "The text cannot be typed, since %s. ".formatted(why);
    }

    /** A failure to look is no failure to enter the text, and must not invite a second try. */
    private Report readBack(
            String verb,
            String text,
            Observation before,
            Optional<Observation> after,
            Function<View, List<Element>> fieldRows) {
        String done = "%s %d characters | ".formatted(verb, text.codePointCount(0, text.length()));
        if (!request.readsBack) {
            return new Report(done, after.or(() -> attempt(session::look)), false, Optional.empty());
        }
        Iterator<Observation> taken = after.stream().iterator();
        return new Proofreader(text, fieldRows.apply(before.view()), fieldRows, namedField.map(TouchTarget::box))
                .read(() -> taken.hasNext() ? Optional.of(taken.next()) : attempt(session::look))
                .map(proof -> new Report(
                        done + proof.readBack(), Optional.of(proof.observation()), proof.matches(), Optional.empty()))
                .orElseGet(() -> new Report(
                        done + ReadBack.notRead("the camera gave no view in time. Do not repeat it, but peek"),
                        Optional.empty(),
                        false,
                        Optional.empty()));
    }

    private Scene sceneIn(Observation observation) {
        var tapper = new KeyStriker(session, observation);
        return new Scene(observation, tapper, keyboards.find(tapper));
    }

    private static Optional<Observation> withKeyboard(Observation observation) {
        return Optional.of(observation)
                .filter(any -> observation.view().getScreen().hasKeyboard());
    }

    private static boolean composes(Observation observation) {
        return Typability.showsComposingKeyboard(observation.view());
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
