package io.physiclaw.benchmarks.campaign.real;

import io.physiclaw.simulator.Faults;
import io.physiclaw.testkit.Command;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Stream;

/** Kills, stalls and a full disk, for the processes under some commands. It needs Linux and util-linux's prlimit. */
record ProcessFaults(List<Command> commands) {
    void addTo(Faults faults) {
        for (String service : List.of("arm", "vision", "orchestrator")) {
            faults.add(
                    service + "-killed", () -> processesOf(service).forEach(ProcessHandle::destroyForcibly), () -> {});
            faults.add(
                    service + "-stalled",
                    stalled -> processesOf(service)
                            .forEach(
                                    process -> run("kill -%s %d".formatted(stalled ? "STOP" : "CONT", process.pid()))));
        }
        // No file may then grow, which is how a full disk looks to a program, and needs no root.
        faults.add(
                "disk-full",
                full -> everyProcess()
                        .forEach(process -> run(
                                "prlimit --pid %d --fsize=%s:".formatted(process.pid(), full ? "0" : "unlimited"))));
    }

    private Stream<ProcessHandle> processesOf(String service) {
        return everyProcess()
                .filter(process -> process.info().commandLine().orElse("").contains(service + "-service"));
    }

    private Stream<ProcessHandle> everyProcess() {
        return commands.stream()
                .flatMap(command ->
                        Stream.concat(ProcessHandle.of(command.pid()).stream(), command.descendants().stream()));
    }

    private static void run(String command) {
        try {
            new ProcessBuilder("sh", "-c", command).inheritIO().start().onExit().join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
