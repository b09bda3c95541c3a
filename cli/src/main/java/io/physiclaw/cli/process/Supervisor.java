package io.physiclaw.cli.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Owns every process that a command starts, and ends them when it is closed or the command is signalled. */
public final class Supervisor implements AutoCloseable {
    private static final Duration START_TIMEOUT = Duration.ofMinutes(2);
    private static final Duration POLL = Duration.ofMillis(100);
    /** A terminal signals all its processes at once, which would stop the services out of order. */
    private static final List<String> IGNORING_TERMINAL_SIGNALS =
            List.of("/bin/sh", "-c", "trap '' INT HUP; exec \"$@\"", "sh");

    private final Path install;
    private final Path logs;
    private final Terminal terminal;
    private final Map<ServiceKind, ChildProcess> children = new ConcurrentSkipListMap<>();
    private final List<Runnable> cleanUps = new ArrayList<>();
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final Thread onSignal = new Thread(this::stop, "stop-services");
    private @Nullable Process fetcher;
    private volatile boolean keepingAlive;
    private boolean encrypting;

    public Supervisor(Path install, Path logs, Terminal terminal) {
        this.install = install;
        this.logs = logs;
        this.terminal = terminal;
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    /** Silent if the models are there. Whatever it does print goes to standard error. */
    public void fetchModels(Map<String, String> environment, List<String> options) {
        var arguments = new ArrayList<>(List.of("fetch-models"));
        arguments.addAll(options);
        try {
            Process process = startFetcher(builder(ServiceKind.VISION.command(install, arguments), environment));
            streamToTerminal(process.inputReader(UTF_8));
            if (process.onExit().join().exitValue() != 0) {
                throw new Problem("The text-reading models are not installed, for the reason above.");
            }
        } catch (IOException e) {
            throw new Problem("Cannot start Java to fetch the models (%s).".formatted(e.getMessage()), e);
        }
    }

    /** Frames will go over TLS, for which only the optimising compiler uses the processor's AES instructions. */
    public synchronized void expectTls() {
        encrypting = true;
    }

    public synchronized void start(ServiceKind service, Map<String, String> environment, List<String> arguments) {
        requireNotStopping();
        var command = new ArrayList<>(File.separatorChar == '/' ? IGNORING_TERMINAL_SIGNALS : List.<String>of());
        command.addAll(service.command(install, arguments));
        if (encrypting) {
            command.remove(ServiceKind.QUICK_START);
        }
        var child = new ChildProcess(
                service, builder(command, environment), new LogFile(logOf(service), terminal), terminal);
        children.put(service, child);
        if (keepingAlive) {
            child.keepAlive();
        }
        child.start();
    }

    public void awaitStart(ServiceKind service, BooleanSupplier answers) {
        awaitStart(service, answers, () -> "Its log is " + logOf(service));
    }

    /** Fails as soon as any service has died, with that service's last lines of output. */
    public void awaitStart(ServiceKind service, BooleanSupplier answers, Supplier<String> explanation) {
        var waited = Stopwatch.createStarted();
        do {
            requireNotStopping();
            children.values().forEach(ChildProcess::requireNotFailed);
            if (waited.elapsed().compareTo(START_TIMEOUT) > 0) {
                throw new Problem("%s did not start within %d s. %s"
                        .formatted(service, START_TIMEOUT.toSeconds(), explanation.get()));
            }
        } while (stopsWithin(POLL) || !answers.getAsBoolean());
    }

    /** Ends the first start: from now on, a service that dies is restarted. */
    public void keepAlive() {
        keepingAlive = true;
        children.values().forEach(ChildProcess::keepAlive);
        children.values().forEach(ChildProcess::requireNotFailed);
    }

    public synchronized void whenStopped(Runnable cleanUp) {
        cleanUps.add(cleanUp);
    }

    public boolean isStopping() {
        return stopping.getCount() == 0;
    }

    public boolean stopsWithin(Duration time) {
        return Uninterruptibles.awaitUninterruptibly(stopping, time);
    }

    @Override
    public void close() {
        stop();
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException signalled) {
            // The JVM is about to halt. Going on would only report the failures that stopping has caused.
            Uninterruptibles.joinUninterruptibly(Thread.currentThread());
        }
    }

    static void kill(Process process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    private synchronized void stop() {
        if (isStopping()) {
            return;
        }
        stopping.countDown();
        if (fetcher != null && fetcher.isAlive()) {
            kill(fetcher);
        }
        children.values().forEach(ChildProcess::stop);
        cleanUps.forEach(Runnable::run);
    }

    private synchronized Process startFetcher(ProcessBuilder builder) throws IOException {
        requireNotStopping();
        fetcher = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        return fetcher;
    }

    /** Not by lines, since a progress bar redraws one. */
    private void streamToTerminal(Reader output) throws IOException {
        char[] chunk = new char[1024];
        for (int count = output.read(chunk); count >= 0; count = output.read(chunk)) {
            terminal.err().write(chunk, 0, count);
            terminal.err().flush();
        }
    }

    private void requireNotStopping() {
        if (isStopping()) {
            throw new Problem("Stopped.");
        }
    }

    private Path logOf(ServiceKind service) {
        return logs.resolve(service + ".log");
    }

    private static ProcessBuilder builder(List<String> command, Map<String, String> environment) {
        var builder = new ProcessBuilder(command);
        builder.environment().keySet().retainAll(environment.keySet());
        builder.environment().putAll(environment);
        // With glibc's default of eight arenas a core, the memory that OpenCV frees is not reused and keeps growing.
        builder.environment().putIfAbsent("MALLOC_ARENA_MAX", "2");
        // ONNX Runtime sets up its telemetry as it loads, before its API can turn that off.
        builder.environment().putIfAbsent("ORT_DISABLE_TELEMETRY", "1");
        // With them, each change of a camera's size can take seconds on Windows.
        builder.environment().putIfAbsent("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0");
        return builder;
    }
}
