package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.phone.PhoneProfile;
import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.touch.ChangeVerdict;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchTarget;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.KeyMap;
import io.physiclaw.proto.vision.Point;
import io.physiclaw.proto.vision.View;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Empties the field that has the cursor: by a search field's own button, or by Select All, which is sure of any length
 * and any place of the cursor. Only where neither is offered is Backspace held.
 *
 * @param runner has the keyboard in view
 */
record FieldClearer(StepRunner runner) {
    /** Past the last word, so that the press selects none, and yet short of a Send button beside a full line. */
    private static final double PAST_TEXT = 0.015;

    private static final double WORD_SPACE = 0.03;

    // A held Backspace takes about ten characters a second, and then more.
    private static final int FIRST_HOLD_MS = 1500;
    private static final int LATER_HOLD_MS = 4000;
    private static final int MOST_HOLDS = 8;

    /** Every phone's keyboard has it there, at the end of the last row of letters. */
    private static final double BACKSPACE_X = 0.93;

    private static final double LAST_LETTER_BEFORE = 0.86;
    private static final double SAME_ROW = 0.02;

    /** Returns a sentence on what was done. */
    String clear(Optional<ScreenBox> cursor) {
        Optional<ScreenBox> button = cursor.flatMap(line -> clearButton(line, runner.view()));
        if (button.isPresent() && changes(new Gesture.Tap(button.get().centre()))) {
            runner.noteProgress("The field's clear button was tapped, but no text was entered.");
            return "Cleared the field.";
        }
        ScreenPoint backspace = backspaceIn(runner.view())
                .orElseThrow(() -> runner.stop(Problem.Kind.OTHER, "The keyboard's Backspace cannot be made out."));
        Observation withoutMenu = runner.observation();
        boolean selected = cursor.filter(this::selectsAll).isPresent();
        runner.noteProgress("Some or all of the field's text may have been deleted, and none was entered.");
        if (selected && changes(new Gesture.Tap(backspace))) {
            return "Cleared the field.";
        }
        for (int holds = 0; holds < MOST_HOLDS && runner.hasTimeFor(1); holds++) {
            hold(backspace, holds == 0 ? FIRST_HOLD_MS : LATER_HOLD_MS);
            if (isAsIn(withoutMenu)) {
                return holds == 0
                        ? "The field had nothing to delete."
                        : "Cleared the field up to the cursor, as no Select All was offered. Check that nothing is left after it.";
            }
            withoutMenu = runner.observation();
        }
        throw runner.stop(Problem.Kind.OUT_OF_TIME, "Time ran out before the field was seen to be empty. Call again.");
    }

    private boolean selectsAll(ScreenBox cursor) {
        View before = runner.view();
        runner.make(new Gesture.LongPress(endOfLine(cursor, before)));
        Optional<ScreenBox> item = new EditMenu(before, runner.view()).selectAll(cursor);
        if (item.isEmpty()) {
            return false;
        }
        runner.touch(menu -> Touch.tap(TouchTarget.seenIn(menu, item.get())));
        return new EditMenu(before, runner.view()).offersCut()
                || new EditMenu(before, runner.look().view()).offersCut();
    }

    private boolean changes(Gesture gesture) {
        Observation chosenIn = runner.observation();
        return runner.touch(now -> Touch.on(TouchTarget.seenIn(chosenIn, gesture.start()), centre -> gesture))
                        .verdict()
                == ChangeVerdict.CHANGED;
    }

    private void hold(ScreenPoint backspace, int holdMs) {
        if (!runner.view().getScreen().hasKeyboard()) {
            throw runner.stop(Problem.Kind.SCREEN_CHANGED, "The keyboard has gone.");
        }
        changes(new Gesture.LongPress(backspace, holdMs));
    }

    /** A password's dots are not read, so it goes by the picture. */
    private boolean isAsIn(Observation earlier) {
        var aboveKeys = new ScreenBox(
                0,
                PhoneProfile.STATUS_BAR_SHARE + SAME_ROW,
                1,
                earlier.view().getScreen().getKeyboard().getArea().getTop());
        return runner.session()
                        .screen()
                        .verdictUnder(aboveKeys, earlier, runner.observation().frame())
                == ChangeVerdict.UNCHANGED;
    }

    /** A cross elsewhere may close a form or delete a row. */
    private static Optional<ScreenBox> clearButton(ScreenBox cursor, View view) {
        List<Element> beside = view.getIconsList().stream()
                .filter(icon -> isOnLine(icon, cursor))
                .toList();
        boolean searches = beside.stream()
                .anyMatch(icon ->
                        icon.getLabel().equals("search") && icon.getBox().getLeft() < cursor.left());
        return beside.stream()
                .filter(icon -> searches && icon.getLabel().equals("close"))
                .map(icon -> ScreenBox.of(icon.getBox()))
                .filter(box -> box.left() > cursor.left())
                .min(Comparator.comparingDouble(ScreenBox::left));
    }

    private static ScreenPoint endOfLine(ScreenBox cursor, View view) {
        double end = view.getElementsList().stream()
                .filter(row -> isOnLine(row, cursor) && row.getBox().getLeft() < cursor.right() + WORD_SPACE)
                .map(row -> row.getBox().getRight())
                .reduce(cursor.right(), Math::max);
        return new ScreenPoint(end + PAST_TEXT, cursor.centre().y());
    }

    private static boolean isOnLine(Element element, ScreenBox cursor) {
        double y = cursor.centre().y();
        return element.getBox().getTop() < y && y < element.getBox().getBottom();
    }

    private static Optional<ScreenPoint> backspaceIn(View view) {
        KeyMap keyboard = view.getScreen().getKeyboard();
        return view.getIconsList().stream()
                .filter(icon -> icon.getLabel().equals("backspace"))
                .map(icon -> ScreenBox.of(icon.getBox()).centre())
                .filter(key -> key.y() > keyboard.getArea().getTop())
                .findFirst()
                .or(() -> keyboard.getKind() == KeyMap.Kind.LETTERS
                        ? afterLastLetter(keyboard.getKeysMap().values())
                        : Optional.empty());
    }

    private static Optional<ScreenPoint> afterLastLetter(Collection<Point> keys) {
        double lastRow = keys.stream().map(Point::getY).reduce(0.0, Math::max);
        boolean hasRoom = keys.stream()
                .filter(key -> key.getY() > lastRow - SAME_ROW)
                .allMatch(key -> key.getX() < LAST_LETTER_BEFORE);
        return Optional.of(new ScreenPoint(BACKSPACE_X, lastRow)).filter(any -> hasRoom && !keys.isEmpty());
    }
}
