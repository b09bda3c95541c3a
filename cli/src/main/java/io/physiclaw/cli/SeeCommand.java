package io.physiclaw.cli;

import com.google.common.net.HostAndPort;
import com.google.protobuf.ByteString;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.process.ServiceKind;
import io.physiclaw.cli.process.Supervisor;
import io.physiclaw.cli.see.PictureReader;
import io.physiclaw.cli.see.Readings;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.proto.vision.PictureReading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "see", description = "Read pictures of a screen as the rig would. Needs no rig or server.")
final class SeeCommand implements Callable<Integer> {
    private final Invocation original;

    @Option(names = "--json", description = "Print one JSON line for each picture.")
    private boolean json;

    @Parameters(arity = "1..*", paramLabel = "IMAGE", description = "PNG or JPEG files that show just a screen.")
    private List<String> images = List.of();

    private boolean warm;

    SeeCommand(Invocation original) {
        this.original = original;
    }

    @Override
    public Integer call() {
        var address = HostAndPort.fromParts(Loopback.HOST, Loopback.freePort());
        Invocation checked = original.withSetting("vision.address", address);
        checked.settings();
        Path state = temporaryState();
        Invocation invocation = checked.withState(state);
        try (Supervisor supervisor = invocation.supervisor();
                var reader = new PictureReader(address, state)) {
            supervisor.whenStopped(() -> FileUtils.deleteQuietly(state.toFile()));
            supervisor.fetchModels(invocation.environment(), List.of());
            supervisor.start(ServiceKind.VISION, invocation.environment(), List.of());
            supervisor.awaitStart(ServiceKind.VISION, reader::isReady, reader::detail);
            supervisor.keepAlive();
            int failures = 0;
            for (String image : images) {
                try {
                    print(image, read(reader, image));
                } catch (Problem e) {
                    if (supervisor.isStopping()) {
                        break;
                    }
                    original.terminal().warn(image + ": " + e.getMessage());
                    failures++;
                }
            }
            return failures == 0 ? 0 : 1;
        }
    }

    private PictureReading read(PictureReader reader, String image) {
        ByteString file = PictureReader.load(image);
        // The time in a JSON line is that of a warm reader, also for the first picture.
        if (json && !warm) {
            reader.read(file);
            warm = true;
        }
        return reader.read(file);
    }

    private void print(String image, PictureReading reading) {
        Terminal terminal = original.terminal();
        terminal.say(json ? Readings.json(image, reading) : Readings.table(image, reading));
        Readings.flaws(reading).ifPresent(flaws -> terminal.warn(image + ": " + flaws));
    }

    private static Path temporaryState() {
        try {
            return Files.createTempDirectory("physiclaw-see-");
        } catch (IOException e) {
            throw new Problem("Cannot make a temporary folder (%s). Check the disk's space.".formatted(e), e);
        }
    }
}
