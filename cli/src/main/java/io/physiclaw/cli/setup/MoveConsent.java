package io.physiclaw.cli.setup;

import io.physiclaw.cli.terminal.Terminal;

/** The user's consent to a move. */
final class MoveConsent {
    private MoveConsent() {}

    static void await(String whatComes, Terminal terminal) {
        String answer;
        do {
            answer = terminal.ask(whatComes + " Take your hands away and press Enter, or Ctrl-C to stop.");
        } while (!answer.matches("(?i)|y|yes"));
    }
}
