package io.physiclaw.vision.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Iterables;
import com.google.common.net.HostAndPort;
import io.grpc.ManagedChannel;
import io.physiclaw.common.Supervision;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Loopback;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The packaged service, run as the command line runs it, in a home of its own and with no model hub. */
final class VisionProcess implements AutoCloseable {
    private final Path home;
    private final Path log;
    private final HostAndPort address = HostAndPort.fromParts(Loopback.HOST, Loopback.freePort());
    private final Process process;
    private final List<ManagedChannel> channels = new ArrayList<>();

    VisionProcess(Path home, Map<String, String> variables, String... arguments) throws IOException {
        this.home = home;
        log = Files.createTempFile(home, "vision", ".log");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var builder = new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-D" + Supervision.PROPERTY + "=true",
                "-jar",
                "target/quarkus-app/quarkus-run.jar");
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().removeIf(name -> name.startsWith("PHYSICLAW_"));
        builder.environment()
                .putAll(Map.of(
                        "PHYSICLAW_HOME",
                        home.toString(),
                        "PHYSICLAW_VISION_ADDRESS",
                        address.toString(),
                        "PHYSICLAW_VISION_MODEL_HUB",
                        ""));
        builder.environment().putAll(variables);
        process = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    ManagedChannel connect(Credential.Link credential) {
        await().atMost(Duration.ofMinutes(2)).ignoreExceptions().until(() -> {
            new Socket(InetAddress.getLoopbackAddress(), address.getPort()).close();
            return true;
        });
        channels.add(Channels.open(address, Credential.of(credential, home)));
        return Iterables.getLast(channels);
    }

    int exitCode() throws InterruptedException {
        assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        return process.exitValue();
    }

    List<String> output() throws IOException {
        return Files.readAllLines(log);
    }

    @Override
    public void close() {
        channels.forEach(ManagedChannel::shutdownNow);
        process.destroy();
        process.onExit().join();
    }
}
