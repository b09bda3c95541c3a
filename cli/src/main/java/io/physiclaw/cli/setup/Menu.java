package io.physiclaw.cli.setup;

import io.physiclaw.cli.terminal.Terminal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Choices marked with letters, because a number can be a camera's address. */
record Menu<T>(List<T> choices, Function<T, String> describe) {
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

    void show(Terminal terminal) {
        for (int i = 0; i < Math.min(choices.size(), LETTERS.length()); i++) {
            terminal.say("  %c) %s".formatted(LETTERS.charAt(i), describe.apply(choices.get(i))));
        }
    }

    static boolean isLetter(String answer) {
        return answer.matches("[a-zA-Z]");
    }

    Optional<T> pick(String answer) {
        int index = isLetter(answer) ? LETTERS.indexOf(answer.toLowerCase(Locale.ROOT)) : choices.size();
        return index < choices.size() ? Optional.of(choices.get(index)) : Optional.empty();
    }
}
