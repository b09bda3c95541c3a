package io.physiclaw.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.physiclaw.common.Problem;
import io.physiclaw.common.TextCleaner;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * @param interactive whether a person types the input, rather than a script that wrote it all in advance
 * @param charset that of the output
 */
public record Terminal(BufferedReader in, PrintWriter out, PrintWriter err, boolean interactive, Charset charset) {
    private static final Pattern NOT_PLAIN_TEXT = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]+");

    public Terminal(BufferedReader in, PrintWriter out, PrintWriter err, boolean interactive) {
        this(in, out, err, interactive, UTF_8);
    }

    /** Pipes and files get UTF-8. A console gets its own character set, which on Windows is seldom that. */
    @SuppressWarnings("SystemConsoleNull") // Its replacement, Console.isTerminal, needs Java 22.
    public static Terminal ofThisProcess() {
        // The default console of Java 22 to 24 is there even for a pipe.
        System.setProperty("jdk.console", "java.base");
        Console console = System.console();
        Charset charset = console == null ? UTF_8 : console.charset();
        return new Terminal(
                new BufferedReader(new InputStreamReader(System.in, charset)),
                new PrintWriter(System.out, true, charset),
                new PrintWriter(System.err, true, charset),
                console != null,
                charset);
    }

    /** Text from a model, the phone or a file must not move the cursor, or pass for a line of ours. */
    public static String plain(String text) {
        return NOT_PLAIN_TEXT.matcher(text).replaceAll(" ");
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
            return TextCleaner.value(answer);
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
        return typed == null ? "" : TextCleaner.value(new String(typed));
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
