package io.physiclaw.orchestrator.typing;

import io.physiclaw.orchestrator.rig.Dynamics;
import io.physiclaw.orchestrator.waiting.TimeLeft;
import java.time.Duration;
import java.util.Optional;

/** How much typing the rest of a call has time for, at this arm's speed. */
record Pace(Duration key, Duration newLayer, Duration tap) {
    /** For parking, and reading the field. */
    static final Duration FINISH = Duration.ofSeconds(6);

    private static final double BETWEEN_KEYS_MM = 24;
    private static final double TO_PARKING_MM = 100;

    /** With its run-up, and its share of the looks. */
    private static final Duration STRIKE = Duration.ofMillis(500);

    private static final Duration READING_KEYS = Duration.ofMillis(1200);
    private static final Duration CHECKED_TOUCH = Duration.ofSeconds(2);

    static Pace of(Dynamics arm) {
        Duration thereAndBack = arm.timeToMove(TO_PARKING_MM).multipliedBy(2);
        return new Pace(
                arm.timeToMove(BETWEEN_KEYS_MM).plus(STRIKE),
                thereAndBack.plus(READING_KEYS),
                thereAndBack.plus(CHECKED_TOUCH));
    }

    /** Why the text is too long, if it is. */
    Optional<String> obstacleIn(String text, int newLayers, int taps) {
        Duration fixed = FINISH.plus(newLayer.multipliedBy(newLayers)).plus(tap.multipliedBy(taps));
        int wanted = strikesFor(text);
        int fit = wanted;
        while (fit > 0 && !TimeLeft.allows(fixed.plus(key.multipliedBy(fit)))) {
            fit--;
        }
        return fit == wanted
                ? Optional.empty()
                : Optional.of(
                        "it takes about %d keys with shifts and layers, and this call has time for %d (type it in pieces)"
                                .formatted(wanted, fit));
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
