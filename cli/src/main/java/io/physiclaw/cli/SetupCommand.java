package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.server.OnDemandServer;
import io.physiclaw.cli.setup.BridgeWizard;
import io.physiclaw.cli.setup.HardwareWizard;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "setup",
        description = "Choose and calibrate the hardware, set up the phone's bridge, or fetch the models.")
final class SetupCommand {
    @Command(name = "hardware", description = "Choose the board and the camera, then calibrate with the phone.")
    static final class Hardware implements Runnable {
        private final Invocation invocation;

        @Mixin
        private final PortOption port = new PortOption();

        Hardware(Invocation invocation) {
            this.invocation = invocation;
        }

        @Override
        public void run() {
            OnDemandServer.use(port.applyTo(invocation), rig -> new HardwareWizard(rig, invocation.terminal()).run());
            invocation.terminal().say("Set-up is saved. Leave the phone, the camera and the carriage in place.");
        }
    }

    @Command(name = "position", description = "Tell a calibrated rig where its stylus is, if its camera cannot.")
    static final class Position implements Runnable {
        private final Invocation invocation;

        @Mixin
        private final PortOption port = new PortOption();

        Position(Invocation invocation) {
            this.invocation = invocation;
        }

        @Override
        public void run() {
            OnDemandServer.use(
                    port.applyTo(invocation), rig -> new HardwareWizard(rig, invocation.terminal()).findPosition());
        }
    }

    @Command(name = "bridge", description = "Set up and test the phone's screenshots and clipboard.")
    static final class Bridge implements Runnable {
        private final Invocation invocation;

        @Mixin
        private final PortOption port = new PortOption();

        Bridge(Invocation invocation) {
            this.invocation = invocation;
        }

        @Override
        public void run() {
            OnDemandServer.use(port.applyTo(invocation), rig -> new BridgeWizard(rig, invocation.terminal()).run());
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
