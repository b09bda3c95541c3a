package io.physiclaw.agent.claude;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.agent.provider.LenientJson;
import io.physiclaw.common.DaemonThreads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The running command. It ends when this is closed, and when the service dies, even by a kill. */
final class ClaudeProcess implements AutoCloseable {
    private final Process process;
    private final Optional<Process> watcher;
    private final Thread reader;

    ClaudeProcess(ClaudeLaunch launch, String task, ClaudeEvents events) throws IOException {
        process = launch.start();
        watcher = launch.startWatcher(process);
        reader = DaemonThreads.start("claude-output", () -> converse(task, events));
    }

    @Override
    public void close() {
        List<ProcessHandle> descendants = process.descendants().toList();
        // By its handle, which leaves the output to be read to its end, so that all that was spent is counted.
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        watcher.ifPresent(idle -> idle.destroyForcibly().onExit().join());
        process.onExit().join();
        Uninterruptibles.joinUninterruptibly(reader, Duration.ofSeconds(5));
    }

    private void converse(String task, ClaudeEvents events) {
        ObjectNode message = LenientJson.object().put("type", "user");
        // A message that starts with a slash would be a command.
        message.putObject("message").put("role", "user").put("content", "This session:\n" + task);
        try (Writer input = process.outputWriter(UTF_8)) {
            input.write(message + "\n");
        } catch (IOException e) {
            events.read("It did not read its task.");
        }
        try (BufferedReader output = process.inputReader(UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                events.read(line);
            }
        } catch (IOException e) {
            events.read("Its output broke off.");
        }
        events.exited(process.onExit().join().exitValue());
    }
}
