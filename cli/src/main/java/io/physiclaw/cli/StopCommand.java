package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.common.FailedStop;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Home;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "stop", description = "Lift the tip and halt the arm, until `physiclaw resume`.")
final class StopCommand implements Callable<Integer> {
    private final Invocation invocation;
    private final Home home;

    @Mixin
    private final PortOption port = new PortOption();

    StopCommand(Invocation invocation) {
        this.invocation = invocation;
        home = Home.from(invocation.environment());
    }

    @Override
    public Integer call() {
        List<Boolean> stopped = ports().stream().map(this::stop).toList();
        if (stopped.isEmpty()) {
            invocation.terminal().warn(FailedStop.because("No server was found, so nothing was stopped."));
        }
        return stopped.isEmpty() || stopped.contains(false) ? 1 : 0;
    }

    /** A mistake in config.toml must not keep an arm moving, so without the settings every server is stopped. */
    private List<Integer> ports() {
        Invocation chosen = port.applyTo(invocation);
        try {
            return List.of(chosen.settings().server().port());
        } catch (Problem problem) {
            invocation.terminal().warn(problem.getMessage());
            return port.given().map(List::of).orElseGet(() -> RunningServer.ports(home));
        }
    }

    private boolean stop(int number) {
        try (var rig = new RigClient(home, number)) {
            rig.stop();
            invocation
                    .terminal()
                    .say("Stopped the rig on port %d. Nothing moves until `physiclaw resume`.".formatted(number));
            return true;
        } catch (Problem problem) {
            invocation.terminal().warn(FailedStop.because(problem.getMessage()));
            return false;
        }
    }

    @Command(name = "resume", description = "Let the arm move again after a stop.")
    static final class Resume implements Runnable {
        private final Invocation invocation;

        @Mixin
        private final PortOption port = new PortOption();

        Resume(Invocation invocation) {
            this.invocation = invocation;
        }

        @Override
        public void run() {
            try (var rig = new RigClient(port.applyTo(invocation).settings())) {
                rig.resume();
            }
            invocation.terminal().say("Resumed.");
        }
    }
}
