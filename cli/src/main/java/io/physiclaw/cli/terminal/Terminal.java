package io.physiclaw.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.physiclaw.common.Handwritten;
import io.physiclaw.common.Problem;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;

/** @param interactive whether a person types the input, rather than a script that wrote it all in advance */
public record Terminal(BufferedReader in, PrintWriter out, PrintWriter err, boolean interactive) {
    @SuppressWarnings("SystemConsoleNull") // Its replacement, Console.isTerminal, needs Java 22.
    public static Terminal ofThisProcess() {
        return new Terminal(
                new BufferedReader(new InputStreamReader(System.in, UTF_8)),
                new PrintWriter(System.out, true, UTF_8),
                new PrintWriter(System.err, true, UTF_8),
                System.console() != null);
    }

    public void say(String text) {
        out.println(text);
    }

    public void warn(String text) {
        err.println(text);
    }

    public String ask(String question) {
        try {
            // A key pressed during a wait must not answer a question that nobody has seen.
            while (interactive && in.ready()) {
                in.readLine();
            }
            out.print(question + " ");
            out.flush();
            String answer = in.readLine();
            if (answer == null) {
                out.println();
                throw new Problem(
                        "The input ended without an answer, so nothing more was done. Run this in a terminal.");
            }
            return Handwritten.value(answer);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same, without showing what is typed. */
    public String askSecret(String question) {
        if (!interactive) {
            return ask(question);
        }
        char[] typed = Objects.requireNonNull(System.console()).readPassword("%s ", question);
        return typed == null ? "" : Handwritten.value(new String(typed));
    }

    public boolean confirm(String question, boolean ifJustEnter) {
        while (true) {
            String answer = ask(question + (ifJustEnter ? " [Y/n]" : " [y/N]")).toLowerCase(Locale.ROOT);
            if (answer.matches("|y|yes|n|no")) {
                return answer.isEmpty() ? ifJustEnter : answer.startsWith("y");
            }
        }
    }
}
