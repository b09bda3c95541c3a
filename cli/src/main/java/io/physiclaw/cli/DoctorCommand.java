package io.physiclaw.cli;

import io.physiclaw.cli.agent.AgentLink;
import io.physiclaw.cli.doctor.DryRun;
import io.physiclaw.cli.doctor.Finding;
import io.physiclaw.cli.doctor.HostCheck;
import io.physiclaw.cli.doctor.ProviderCheck;
import io.physiclaw.cli.doctor.StatusFindings;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.process.ServiceKind;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.storage.HomeFiles;
import io.physiclaw.cli.storage.UnusableFiles;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.link.JoinTicket;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.settings.StoredKeys;
import io.physiclaw.proto.arm.DeviceStatus.State;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "doctor", description = "Check this machine and the rig, and say how to fix each fault. Moves nothing.")
final class DoctorCommand implements Callable<Integer> {
    private final Invocation original;
    private final HostCheck host = HostCheck.current();
    private final Set<String> reportedFiles = new HashSet<>();
    private int failures;

    @Mixin
    private final PortOption port = new PortOption();

    DoctorCommand(Invocation original) {
        this.original = original;
    }

    @Override
    public Integer call() {
        Invocation invocation = port.applyTo(original);
        report(HostCheck.java());
        checkStoredFiles(Home.from(invocation.environment()));
        try {
            examine(invocation, invocation.settings());
        } catch (Problem e) {
            report(Finding.failed("Settings", e.getMessage()));
        }
        original.terminal()
                .say(failures == 0 ? "\nNothing needs fixing." : "\n%d to fix. Start at the top.".formatted(failures));
        return failures == 0 ? 0 : 1;
    }

    /** Before the settings are loaded, which need not work for it. */
    private void checkStoredFiles(Home home) {
        List<String> unusable = UnusableFiles.in(new HomeFiles(home));
        unusable.forEach(this::reportUnusable);
        if (unusable.isEmpty()) {
            report(Finding.ok("Stored files", "None in %s is damaged, emptied or newer.".formatted(home.root())));
        }
    }

    private void reportUnusable(String unusableFile) {
        if (reportedFiles.add(unusableFile)) {
            report(Finding.failed("Stored file", unusableFile));
        }
    }

    private void examine(Invocation invocation, Settings settings) {
        Path config = settings.home().configFile();
        report(host.system(isHere(Endpoint.VISION, settings)));
        report(Finding.ok(
                "Settings",
                Files.exists(config) ? config.toString() : "The defaults, as there is no %s.".formatted(config)));
        new StoredKeys(settings.home()).trouble().ifPresent(trouble -> report(Finding.failed("Keys", trouble)));
        // Under Compose the devices are in the arm's container alone, but Docker Desktop has none for any.
        boolean seesArmDevices = Loopback.includes(settings.arm().address().getHost()) || host.isDockerDesktop();
        Optional<HostCheck> withHardware =
                Optional.of(host).filter(any -> seesArmDevices && isHere(Endpoint.ARM, settings));
        try (var rig = new RigClient(settings)) {
            Optional<RigStatus> status = rig.findStatus();
            if (status.isPresent()) {
                askRunning(rig, status.get(), settings, withHardware);
            } else {
                new DryRun(invocation, withHardware, this::report).run();
            }
        } catch (Problem e) {
            report(Finding.failed("Server", e.getMessage()));
        }
        report(ProviderCheck.of(settings.models(), invocation.environment()));
    }

    private void askRunning(RigClient rig, RigStatus status, Settings settings, Optional<HostCheck> withHardware) {
        report(Finding.ok("Server", "Asking the %s.".formatted(rig)));
        UnusableFiles.namedIn(status).forEach(this::reportUnusable);
        try {
            rig.listHardware();
            report(Finding.answers(ServiceKind.ARM));
            StatusFindings.ofHardware(
                            status.getBoard(), status.getCamera(), status.getStopped(), withHardware, settings)
                    .forEach(this::report);
        } catch (Problem e) {
            report(Finding.failed(ServiceKind.ARM.toString(), status.getBoard().getDetail()));
        }
        report(StatusFindings.of(ServiceKind.VISION.toString(), status.getVision()));
        report(Finding.answers(ServiceKind.ORCHESTRATOR));
        report(StatusFindings.of("Calibration", status.getCalibration()));
        if (status.getCalibration().getReady() && status.getBoard().getState() == State.READY) {
            report(StatusFindings.of("Position", status.getPosition()));
        }
        report(
                AgentLink.answers(settings)
                        ? Finding.answers(ServiceKind.AGENT)
                        : Finding.failed(ServiceKind.AGENT.toString(), AgentLink.ABSENT));
    }

    private static boolean isHere(Endpoint service, Settings settings) {
        return JoinTicket.saved(service, settings.home().state()).isEmpty();
    }

    private void report(Finding finding) {
        original.terminal().say(finding.line());
        if (finding.level() == Finding.Level.FAILED) {
            failures++;
        }
    }
}
