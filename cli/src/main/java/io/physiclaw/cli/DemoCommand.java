package io.physiclaw.cli;

import io.physiclaw.cli.demo.SimulatedRig;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.common.settings.Settings;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "demo", description = "Run everything on a simulated rig and phone. Opens no hardware.")
final class DemoCommand implements Runnable {
    private final Invocation original;

    @Mixin
    private final RigOptions rig = new RigOptions();

    @Mixin
    private final PortOption port = new PortOption();

    DemoCommand(Invocation original) {
        this.original = original;
    }

    @Override
    public void run() {
        // Only a signal or a failure ends the demo.
        while (true) {
            runUntilPausedOrReplaced();
        }
    }

    private void runUntilPausedOrReplaced() {
        Invocation chosen = port.applyTo(original);
        Path state = chosen.settings().home().root().resolve("demo").resolve(rig.stateFolder());
        try (var demo = new SimulatedRig(chosen, state)) {
            demo.server().report(demo.makeReady(demo.start(rig.spec()), rig.phone));
            suggest(chosen, chosen.settings().server().port());
            demo.server().startAgent();
            demo.server().reportUntil(demo::wasReplaced);
            if (demo.wasReplaced()) {
                original.terminal().warn("The restarted simulator is a new rig, so the services restart too.");
            }
        }
    }

    private static void suggest(Invocation invocation, int port) {
        invocation.terminal().say("""

                Give that address to an MCP client and ask it to switch on an alarm. Or, in another terminal:
                  ./physiclaw call peek --image screen.jpg%1$s
                  ./physiclaw call tap '{"bbox": [0.1, 0.1, 0.25, 0.2]}'%1$s
                  ./physiclaw call home_screen%1$s
                Ctrl-C stops the demo.""".formatted(port == Settings.DEFAULT_PORT ? "" : " --port " + port));
    }
}
