package io.physiclaw.cli;

import static java.util.Comparator.comparingLong;

import io.physiclaw.cli.doctor.HostCheck;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.report.BugReport;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.storage.HomeFiles;
import io.physiclaw.cli.storage.PrivateZip;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Pack the logs, and one session if you name it, for a bug report. Secrets are left out.")
final class ReportCommand implements Runnable {
    private final Invocation original;

    @Parameters(arity = "0..1", paramLabel = "SESSION", description = "Its id, from `physiclaw sessions`.")
    private Optional<Long> session = Optional.empty();

    @Option(
            names = "--pictures",
            description = "Add that session's pictures of the screen, in which nothing is hidden.")
    private boolean withPictures;

    @Option(names = "--output", paramLabel = "FILE", description = "A new file, or a folder (default: this one).")
    private Optional<Path> output = Optional.empty();

    /** Given by docker/physiclaw, since under Compose it is Docker that has the logs. */
    @Option(names = "--logs-from-input", hidden = true)
    private boolean logsFromInput;

    @Mixin
    private final PortOption port = new PortOption();

    @Mixin
    private final VolumesOption volumes = new VolumesOption();

    ReportCommand(Invocation original) {
        this.original = original;
    }

    @Override
    public void run() {
        if (withPictures && session.isEmpty()) {
            throw new Problem("--pictures is for a session. Give its id, from `physiclaw sessions`.");
        }
        Invocation invocation = port.applyTo(original);
        HomeFiles home = volumes.filesOf(invocation);
        String rig = runningRig(invocation, home).orElseGet(() -> lastRun(home));
        var report = new BugReport(home, rig, invocation.environment());
        report.addText("about.txt", about(invocation, rig));
        report.addListOfFiles();
        if (logsFromInput) {
            report.addText("logs/compose.log", original.terminal().in().lines().collect(Collectors.joining("\n")));
        } else {
            report.addText("status.txt", status(invocation));
            report.addLogs();
        }
        session.ifPresent(report::addSession);
        session.filter(any -> withPictures).ifPresent(report::addPicturesOf);
        Path archive = PrivateZip.choose(output, "report");
        List<String> parts = report.writeTo(archive);
        original.terminal().say("Wrote %s, with:\n  %s".formatted(archive, String.join("\n  ", parts)));
        original.terminal()
                .say("Keys, tokens and the rig's codes are hidden. Tasks and what the phone showed are not,"
                        + " so read it before you share it.");
    }

    private static Optional<String> runningRig(Invocation invocation, HomeFiles home) {
        try (var server = new RigClient(invocation.settings())) {
            return server.stateIfRunning()
                    .flatMap(state -> home.rigs().stream()
                            .filter(rig -> home.stateOf(rig).equals(state))
                            .findFirst());
        } catch (Problem reportedByStatus) {
            return Optional.empty();
        }
    }

    private static String lastRun(HomeFiles home) {
        return home.rigs().stream()
                .max(comparingLong(rig -> BugReport.logsIn(home.stateOf(rig)).stream()
                        .mapToLong(log -> log.toFile().lastModified())
                        .max()
                        .orElse(0)))
                .orElseThrow();
    }

    private static String about(Invocation invocation, String rig) {
        String model;
        try {
            model = invocation.settings().models().requireChosen().toString();
        } catch (Problem problem) {
            model = problem.getMessage();
        }
        return "%s%nRig: %s%nModel: %s%n".formatted(HostCheck.describe(Physiclaw.Version.text()), rig, model);
    }

    private static String status(Invocation invocation) {
        var text = new StringWriter();
        var out = new PrintWriter(text);
        var captured = new Terminal(invocation.terminal().in(), out, out, false);
        Physiclaw.run(invocation.withTerminal(captured), "status");
        return text.toString();
    }
}
