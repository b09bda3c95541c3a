package io.physiclaw.cli;

import io.physiclaw.cli.demo.SimulatorControl;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.Part;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.server.OnDemandServer;
import io.physiclaw.cli.setup.PageInvitation;
import io.physiclaw.cli.setup.SelfTestReport;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "selftest", description = "Measure a calibrated rig against the phone page, and write a report.")
final class SelfTestCommand implements Callable<Integer> {
    private static final Duration START_TIMEOUT = Duration.ofSeconds(20);

    private final Invocation original;

    @Option(names = "--report", paramLabel = "FILE", description = "Where to write it (default: ${DEFAULT-VALUE}).")
    private Path file = Path.of("physiclaw-selftest.txt");

    @Mixin
    private final PortOption port = new PortOption();

    SelfTestCommand(Invocation original) {
        this.original = original;
    }

    @Override
    public Integer call() {
        Invocation invocation = port.applyTo(original);
        Settings settings = invocation.settings();
        var report = new SelfTestReport(Physiclaw.Version.text(), settings.home(), original.terminal());
        try {
            OnDemandServer.use(invocation, rig -> measure(rig, settings, report));
        } catch (Problem e) {
            report.add(new Part("Self-test", false, e.getMessage()));
        }
        report.write(file);
        original.terminal().say("The report is in %s. It holds no credential, URL or path.".formatted(file));
        return report.passed() ? 0 : 1;
    }

    private void measure(RigClient rig, Settings settings, SelfTestReport report) {
        RigStatus status = rig.awaitStatus(Part::haveSettled, START_TIMEOUT);
        Part.all(status).forEach(report::add);
        if (!status.getReady()) {
            return;
        }
        if (isDemo(settings)) {
            new SimulatorControl(settings.server().simulatorPort()).openPage(rig.pageAddress());
        } else {
            PageInvitation.show(rig.pageAddress(), original.terminal());
        }
        rig.selfTest(finding -> report.add(new Part(finding.getName(), finding.getPassed(), finding.getDetail())));
    }

    /** Nobody can hold the simulated phone up to a QR code. */
    private static boolean isDemo(Settings settings) {
        return RunningServer.find(settings.home(), settings.server().port())
                .filter(server -> Path.of(server.state())
                        .startsWith(settings.home().root().resolve("demo")))
                .isPresent();
    }
}
