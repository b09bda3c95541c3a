package io.physiclaw.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A running program, driven as a user at a terminal would. */
@SuppressWarnings("JdkObsolete") // Two threads share the StringBuffer.
public final class Command implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final Duration POLL = Duration.ofMillis(20);

    private final Process process;
    private final PrintStream keyboard;
    private final BlockingQueue<Optional<String>> unread = new LinkedBlockingQueue<>();
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final StringBuffer printed = new StringBuffer();
    private final Thread reader;
    private int promptedUpTo;

    public Command(ProcessBuilder builder) throws IOException {
        process = builder.redirectErrorStream(true).start();
        keyboard = new PrintStream(process.getOutputStream(), true, UTF_8);
        reader = new Thread(this::read, "output-reader");
        reader.setDaemon(true);
        reader.start();
    }

    /** The next line that holds any of the texts. */
    public String awaitLine(String... texts) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            Optional<String> line = unread.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
            if (line == null || line.isEmpty()) {
                throw new IllegalStateException(
                        "No line with %s came. The output was:\n%s".formatted(List.of(texts), output()));
            }
            if (Stream.of(texts).anyMatch(line.get()::contains)) {
                return line.get();
            }
        }
    }

    /** The next question with any of these endings, which waits for its answer on an unfinished line. */
    public String awaitPrompt(String... endings) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() < deadline && process.isAlive()) {
            String since = printed.substring(promptedUpTo);
            if (Stream.of(endings).anyMatch(since::endsWith)) {
                promptedUpTo += since.length();
                return since;
            }
            Thread.sleep(POLL.toMillis());
        }
        throw new IllegalStateException("No question came. The output was:\n" + printed);
    }

    public void type(String line) {
        keyboard.println(line);
    }

    public int awaitExit() throws InterruptedException {
        if (!process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
            throw new IllegalStateException("It did not end. The output was:\n" + output());
        }
        reader.join(PATIENCE.toMillis());
        return process.exitValue();
    }

    /** All that it printed, once it has ended with that status. */
    public String outputOnExit(int status) throws InterruptedException {
        if (awaitExit() != status) {
            throw new IllegalStateException("It ended with %d. The output was:\n%s".formatted(awaitExit(), output()));
        }
        return output();
    }

    public String output() {
        return String.join("\n", lines);
    }

    public long pid() {
        return process.pid();
    }

    public List<ProcessHandle> descendants() {
        return process.descendants().toList();
    }

    /** Sends SIGTERM, and waits for the end. */
    @Override
    public void close() {
        process.toHandle().destroy();
        process.onExit().orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }

    private void read() {
        var copied = new FilterReader(process.inputReader(UTF_8)) {
            @Override
            public int read(char[] buffer, int offset, int most) throws IOException {
                int count = super.read(buffer, offset, most);
                printed.append(buffer, offset, Math.max(0, count));
                return count;
            }
        };
        try (var output = new BufferedReader(copied)) {
            output.lines().forEach(line -> {
                lines.add(line);
                unread.add(Optional.of(line));
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            unread.add(Optional.empty());
        }
    }
}
