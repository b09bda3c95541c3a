package io.physiclaw.cli;

import io.physiclaw.cli.rig.Rig;
import io.physiclaw.cli.setup.HardwareWizard;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "setup", description = "Choose and calibrate the hardware, or fetch the models.")
final class SetupCommand {
    @Command(name = "hardware", description = "Choose the board and the camera, then calibrate with the phone.")
    static final class Hardware implements Runnable {
        private final Invocation given;

        @Mixin
        private final PortOption port = new PortOption();

        Hardware(Invocation given) {
            this.given = given;
        }

        @Override
        public void run() {
            Invocation invocation = port.applyTo(given);
            Settings settings = invocation.settings();
            Terminal terminal = invocation.terminal();
            try (var running = new Rig(settings.home(), settings.server().port())) {
                if (running.findStatus().isPresent()) {
                    terminal.say("Setting up the %s.".formatted(running));
                    new HardwareWizard(running, terminal).run();
                    terminal.say("The running server now uses this calibration.");
                    return;
                }
            }
            try (var server = LocalServer.reserve(invocation)) {
                server.supervisor().fetchModels(invocation.environment(), List.of());
                terminal.say("Starting the services.");
                new HardwareWizard(server.start(invocation), terminal).run();
            }
            terminal.say(
                    "Set-up is saved. Leave the phone, the camera and the carriage in place, and run `physiclaw`.");
        }
    }

    @Command(
            name = "local-vision-model",
            description = "Fetch the text-reading models now, or copy them from a folder.")
    static final class LocalVisionModel implements Runnable {
        private final Invocation invocation;

        @Option(names = "--from", paramLabel = "DIR", description = "A folder that holds the model files.")
        private Optional<Path> from = Optional.empty();

        LocalVisionModel(Invocation invocation) {
            this.invocation = invocation;
        }

        @Override
        public void run() {
            Path models = invocation.settings().vision().modelsDir();
            try (var supervisor = invocation.supervisor()) {
                supervisor.fetchModels(
                        invocation.environment(),
                        from.map(folder -> List.of("--from", folder.toString())).orElse(List.of()));
            }
            invocation.terminal().say("The models are in " + models);
        }
    }
}
