package io.physiclaw.arm.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.net.HostAndPort;
import com.google.protobuf.Empty;
import io.grpc.ManagedChannel;
import io.physiclaw.common.Supervision;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.proto.arm.AnchorRequest;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.arm.ArmStatus;
import io.physiclaw.proto.arm.Position;
import io.physiclaw.proto.arm.Stroke;
import io.physiclaw.proto.arm.Travel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Predicate;
import org.awaitility.core.ConditionFactory;

/** The packaged service as a process of its own, and a client of it. */
final class ArmProcess implements AutoCloseable {
    static final Empty EMPTY = Empty.getDefaultInstance();
    static final ConditionFactory PATIENTLY =
            await().atMost(Duration.ofSeconds(90)).pollInterval(Duration.ofMillis(20));

    final HostAndPort address = HostAndPort.fromParts(Loopback.HOST, Loopback.freePort());
    final Process process;
    final ManagedChannel channel;
    final ArmGrpc.ArmBlockingStub stub;
    private final Path log;

    ArmProcess(Path home, String board) throws IOException {
        log = Files.createTempFile(home, "arm", ".log");
        var builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-D" + Supervision.PROPERTY + "=true",
                        "-jar",
                        "target/quarkus-app/quarkus-run.jar")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("PHYSICLAW_"));
        builder.environment().put("PHYSICLAW_HOME", home.toString());
        builder.environment().put("PHYSICLAW_ARM_ADDRESS", address.toString());
        builder.environment().put("PHYSICLAW_ARM_PORT", board);
        process = builder.start();
        channel = Channels.open(address, Credential.of(Credential.Link.ARM, home));
        stub = ArmGrpc.newBlockingStub(channel);
    }

    static Position at(double xMm, double yMm) {
        return Position.newBuilder().setXMm(xMm).setYMm(yMm).build();
    }

    ArmStatus awaitStatus(Predicate<ArmStatus> condition) {
        return PATIENTLY
                .ignoreExceptions()
                .failFast(() -> assertThat(process.isAlive())
                        .as("The service is running. Its log: %s", log())
                        .isTrue())
                .until(
                        () -> {
                            channel.resetConnectBackoff();
                            return stub.getStatus(EMPTY);
                        },
                        condition);
    }

    /** Waits for the board, and calls where the carriage is now the origin. */
    void anchor() {
        String epoch = awaitStatus(status -> !status.getEpoch().isEmpty()).getEpoch();
        stub.anchor(AnchorRequest.newBuilder()
                .setEpoch(epoch)
                .setPosition(at(0, 0))
                .setTravel(Travel.newBuilder().addPoints(at(0, 0)).setMarginMm(200))
                .build());
    }

    Stroke.Builder strokeTo(double xMm, double yMm) {
        return Stroke.newBuilder()
                .setId(UUID.randomUUID().toString())
                .setEpoch(stub.getStatus(EMPTY).getEpoch())
                .addPath(at(xMm, yMm));
    }

    String log() throws IOException {
        return Files.readString(log);
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        channel.shutdownNow();
        kill();
    }
}
