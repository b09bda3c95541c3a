package io.physiclaw.simulator.phone;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.apps.NotesApp;
import io.physiclaw.simulator.keyboard.Keyboard;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Painting;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypingTest {
    private static final String FOREIGN = "שלום 👍";

    @ParameterizedTest
    @CsvSource({"ios, space", "gboard, English", "number-row, English (US)"})
    void englishKeyboardsCapitaliseCorrectAndEndSentences(String keyboard, String space) {
        Finger finger = inNote(Platform.ANDROID, keyboard);

        finger.keys("T", "e", "h", space, "a", space, space, "B", "shift", "C", "d", "backspace");

        assertThat(note(finger)).isEqualTo("The a. BC");
    }

    @ParameterizedTest
    @CsvSource({"ios, 123, #+=", "gboard, ?123, =\\<", "number-row, !#1, 1/2"})
    void everyAsciiMarkButTheBacktickHasAKey(String keyboard, String numbers, String symbols) {
        Finger finger = inNote(Platform.IOS, keyboard);
        List<String> labels = new ArrayList<>();
        for (String layer : List.of(numbers, symbols)) {
            finger.keys(layer);
            labels.addAll(finger.texts());
        }

        assertThat(labels)
                .containsAll(IntStream.rangeClosed('!', '~')
                        .filter(character -> !Character.isLetter(character) && character != '`')
                        .mapToObj(Character::toString)
                        .toList());
    }

    @Test
    void iosReturnsToLettersAfterAnApostropheAndLocksShiftOnADoubleTap() {
        Finger finger = inNote(Platform.IOS, "ios");

        finger.keys("A", "123", "4", "'", "s");
        finger.doubleTap(finger.find("shift"));
        finger.keys("O", "K", "shift", "x");

        assertThat(note(finger)).isEqualTo("A4'sOKx");
    }

    @Test
    void aTouchBetweenKeysGoesToTheNearest() {
        Finger finger = inNote(Platform.IOS, "ios");

        finger.press(new Fraction(0.01, finger.find("A").y()), 90, 500);

        assertThat(note(finger)).isEqualTo("A");
    }

    @Test
    void pinyinHoldsLettersBackUntilACandidateIsChosen() {
        Finger finger = inNote(Platform.IOS, "pinyin");

        finger.keys("n", "i", "h", "a", "o");
        assertThat(note(finger)).isEmpty();
        finger.keys("空格", "o", "k", "换行");

        assertThat(note(finger)).isEqualTo("你好ok");
    }

    @Test
    void textAndFocusOutlastATripHomeAndAndroidsBackOnlyLowersTheKeyboard() {
        Finger finger = inNote(Platform.ANDROID_BUTTONS, "gboard");
        finger.keys("A");

        finger.tap("home", "Notes");
        finger.keys("b", "back");

        assertThat(note(finger)).isEqualTo("Ab");
        assertThat(finger.screen()).isEqualTo("notes");
        assertThat(finger.state("keyboard", Keyboard.State.class).shown()).isFalse();
    }

    @Test
    void aTapInTheTextMovesTheCursorToTheEndOfThatWord() {
        Finger finger = inNote(Platform.IOS, "ios");
        finger.keys("A", "b", "space", "c");

        finger.press(new Fraction(0.05, finger.find("Ab c").y()), 90, 500);
        finger.keys("x");

        assertThat(note(finger)).isEqualTo("Abx c");
    }

    @Test
    void theCursorBlinksWithoutCountingAsAChange() {
        Finger finger = inNote(Platform.IOS, "ios");
        long changedAt = finger.phone.truth().changedAtMs();
        Painting before = finger.phone.painting();

        finger.pass(500);

        assertThat(finger.phone.painting()).isNotEqualTo(before);
        assertThat(finger.phone.truth().changedAtMs()).isEqualTo(changedAt);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "IOS, en, Paste, Allow Paste, true",
                "IOS, en, Paste, Don't Allow Paste, false",
                "IOS, zh, 粘贴, 允许粘贴, true",
                "ANDROID, zh, 粘贴, , true"
            })
    void pastingNeedsPermissionOnIos(Platform platform, String language, String paste, String answer, boolean pasted) {
        var finger = new Finger(platform);
        finger.phone.chooseLanguage(language);
        finger.phone.setPastePrompt(true);
        finger.tap("Messages", "Family");
        finger.phone.receive("Family", FOREIGN);
        finger.press(finger.find(FOREIGN), 900, 500);
        finger.tap("Copy");
        finger.home();
        finger.openNotes();

        finger.press(finger.find("Start writing"), 900, 500);
        finger.tap(paste);
        if (answer != null) {
            finger.tap(answer);
        }

        assertThat(note(finger)).isEqualTo(pasted ? FOREIGN : "");
        assertThat(finger.screen()).isEqualTo("notes");
    }

    @Test
    void typingReplacesASelection() {
        Finger finger = inNote(Platform.IOS, "ios");
        finger.keys("A", "b");

        finger.press(finger.find("Ab"), 900, 500);
        finger.tap("Select All", "Z");

        assertThat(note(finger)).isEqualTo("Z");
    }

    @ParameterizedTest
    @CsvSource({"IOS, ios, Select", "ANDROID, gboard, "})
    void aLongPressLeadsToCuttingOneWord(Platform platform, String keyboard, String select) {
        Finger finger = inNote(platform, keyboard);
        finger.keys("A", "b", platform == Platform.IOS ? "space" : "English", "c");

        finger.press(new Fraction(0.06, finger.find("Ab c").y()), 900, 500);
        if (select != null) {
            finger.tap(select);
        }
        finger.tap("Cut");

        assertThat(note(finger)).isEqualTo(" c");
        assertThat(finger.clipboard()).isEqualTo("Ab");
    }

    @ParameterizedTest
    @CsvSource({"IOS, ios, 300, 29", "IOS, ios, 1050, 23", "IOS, ios, 2600, 0", "ANDROID, gboard, 1020, 16"})
    void aHeldBackspaceRepeats(Platform platform, String keyboard, int ms, int left) {
        Finger finger = inNote(platform, keyboard);
        finger.keys(("A" + "b".repeat(29)).split(""));

        finger.press(finger.find("backspace"), ms, 500);

        assertThat(note(finger)).hasSize(left);
    }

    private static Finger inNote(Platform platform, String keyboard) {
        var finger = new Finger(platform);
        finger.phone.chooseKeyboard(keyboard);
        finger.openNotes();
        finger.tap("Start writing");
        return finger;
    }

    private static String note(Finger finger) {
        return finger.state("notes", NotesApp.State.class).text();
    }
}
