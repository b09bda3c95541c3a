package io.physiclaw.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import com.google.common.collect.EvictingQueue;
import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** One service's process, through all its restarts. */
final class ChildProcess {
    private static final Duration MIN_BACKOFF = Duration.ofMillis(500);
    private static final Duration MAX_BACKOFF = Duration.ofSeconds(16);
    private static final Duration HEALTHY_UPTIME = Duration.ofSeconds(30);
    /** A level at the start of a line, after any time stamp; or the advice that Quarkus buries in a stack trace. */
    private static final Pattern WARNING =
            Pattern.compile("^[-\\d:.,TZ ]*(WARN|WARNING|ERROR|SEVERE|FATAL):?\\s+|^Caused by: "
                    + Pattern.quote(Problem.class.getName()) + ": ");

    private final ServiceKind service;
    private final ProcessBuilder builder;
    private final LogFile log;
    private final Terminal terminal;
    private final Queue<String> lastLines = EvictingQueue.create(10);
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final Thread runner;
    private @Nullable Process process;
    private volatile boolean keepAlive;
    private volatile Optional<String> failedStart = Optional.empty();

    ChildProcess(ServiceKind service, ProcessBuilder builder, LogFile log, Terminal terminal) {
        this.service = service;
        this.builder = builder.redirectErrorStream(true);
        this.log = log;
        this.terminal = terminal;
        this.runner = new Thread(this::runUntilStopped, service + "-runner");
    }

    void start() {
        runner.start();
    }

    void keepAlive() {
        keepAlive = true;
    }

    void requireNotFailed() {
        failedStart.ifPresent(explanation -> {
            throw new Problem(explanation);
        });
    }

    /** A supervised service takes the end of its input as the request to stop. */
    void stop() {
        Process last;
        synchronized (this) {
            stopping.countDown();
            last = process;
        }
        if (last != null) {
            IOUtils.closeQuietly(last.getOutputStream());
            Uninterruptibles.joinUninterruptibly(runner, service.timeToStop());
            if (last.isAlive()) {
                terminal.warn("%s did not stop within %d s, and was killed."
                        .formatted(service, service.timeToStop().toSeconds()));
                Supervisor.kill(last);
            }
        }
    }

    private void runUntilStopped() {
        Duration backoff = Duration.ZERO;
        while (!Uninterruptibles.awaitUninterruptibly(stopping, backoff)) {
            var uptime = Stopwatch.createStarted();
            // A service that keeps dying would only repeat its warnings.
            String ending = runOnce(backoff.compareTo(MIN_BACKOFF) <= 0);
            if (stopping.getCount() == 0) {
                return;
            }
            if (!keepAlive) {
                failedStart = Optional.of("%s could not start (%s).\n%s"
                        .formatted(service, ending, String.join("\n", lastLines))
                        .strip());
                return;
            }
            if (backoff.isZero() || uptime.elapsed().compareTo(HEALTHY_UPTIME) > 0) {
                terminal.warn("%s died (%s) and will be restarted. Its log is %s".formatted(service, ending, log));
                backoff = MIN_BACKOFF;
            } else if (backoff.compareTo(MAX_BACKOFF) < 0) {
                backoff = backoff.multipliedBy(2);
            }
        }
    }

    /** Returns how it ended. */
    private String runOnce(boolean showWarnings) {
        Process started;
        synchronized (this) {
            if (stopping.getCount() == 0) {
                return "stopped";
            }
            try {
                started = builder.start();
            } catch (IOException e) {
                return e.toString();
            }
            process = started;
        }
        try (BufferedReader output = started.inputReader(UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                record(line, showWarnings);
            }
        } catch (IOException e) {
            Supervisor.kill(started);
        }
        return "exit status " + started.onExit().join().exitValue();
    }

    private void record(String line, boolean showWarnings) {
        log.append(line);
        var warning = WARNING.matcher(line);
        if (showWarnings && warning.find()) {
            terminal.warn(service + ": " + line.substring(warning.end()));
        } else if (!line.isBlank() && !line.startsWith("\t")) {
            lastLines.add(line);
        }
    }
}
