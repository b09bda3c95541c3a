package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.orchestrator.rig.ArmDynamics;
import io.physiclaw.orchestrator.rig.TimeLeft;
import java.time.Duration;

/** How much typing the rest of a call has time for, at this arm's speed. */
record TypingPace(Duration key, Duration newLayer, Duration tap) {
    /** For parking, and reading the field. */
    static final Duration FINISH = Duration.ofSeconds(6);

    private static final double PASTING_MARGIN = 1.25;
    private static final double BETWEEN_KEYS_MM = 24;
    private static final double TO_PARKING_MM = 100;

    /** With its share of the looks. */
    private static final Duration STRIKE = Duration.ofMillis(500);

    private static final Duration READING_KEYS = Duration.ofMillis(1200);
    private static final Duration CHECKED_TOUCH = Duration.ofSeconds(2);

    static TypingPace of(ArmDynamics arm) {
        Duration thereAndBack = arm.timeToMove(TO_PARKING_MM).multipliedBy(2);
        return new TypingPace(
                arm.timeToMove(BETWEEN_KEYS_MM).plus(STRIKE),
                thereAndBack.plus(READING_KEYS),
                thereAndBack.plus(CHECKED_TOUCH));
    }

    /** More than the quickest arm has time for. */
    private static final int MOST_CHARACTERS = 200;

    /** How much of the text there is time for. A part ends with a word if that costs little. */
    int fitting(String text, int newLayers, int taps) {
        Duration fixed = FINISH.plus(newLayer.multipliedBy(newLayers)).plus(tap.multipliedBy(taps));
        int fit = Math.min(text.length(), MOST_CHARACTERS);
        while (fit > 0 && !TimeLeft.allows(fixed.plus(key.multipliedBy(strikesFor(text.substring(0, fit)))))) {
            fit--;
        }
        int wordEnd = text.lastIndexOf(' ', fit - 1) + 1;
        return fit < text.length() && wordEnd > fit / 2 ? wordEnd : fit;
    }

    /** Pasting overwrites the clipboard and has more ways to fail, so it must be clearly quicker. */
    boolean isQuickerPasted(String text, int newLayers, int gestures) {
        return key.multipliedBy(strikesFor(text))
                        .plus(newLayer.multipliedBy(newLayers))
                        .toMillis()
                > PASTING_MARGIN * tap.multipliedBy(gestures).toMillis();
    }

    /** One more for each capital, and for each change between letters and the rest. */
    private static int strikesFor(String text) {
        int strikes = text.length();
        boolean onLetters = true;
        for (char character : text.replace(" ", "").toCharArray()) {
            strikes += Character.isUpperCase(character) ? 1 : 0;
            strikes += Character.isLetter(character) == onLetters ? 0 : 1;
            onLetters = Character.isLetter(character);
        }
        return strikes;
    }
}
