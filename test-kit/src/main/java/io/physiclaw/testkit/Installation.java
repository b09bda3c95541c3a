package io.physiclaw.testkit;

import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.net.HostAndPort;
import io.grpc.ManagedChannel;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.mocks.MockProvider;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built project, with a home folder and ports of its own. */
public final class Installation implements AutoCloseable {
    public static final Path ROOT = Path.of(System.getProperty("physiclaw.install", "."))
            .toAbsolutePath()
            .normalize();

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Path checkout;
    private final Path home = Files.createTempDirectory("physiclaw-");
    private final int port = Loopback.freePorts(3);
    private final Map<String, String> settings = new HashMap<>();

    public Installation() throws IOException {
        this(ROOT);
    }

    /** @param checkout this project's, at any commit */
    public Installation(Path checkout) throws IOException {
        this.checkout = checkout;
        set("server.port", Integer.toString(port));
        set("bridge.host", Loopback.HOST);
        set("vision.models_dir", checkout.resolve("target/models").toString());
    }

    public Path checkout() {
        return checkout;
    }

    public Path home() {
        return home;
    }

    public int port() {
        return port;
    }

    public void set(String key, String value) {
        settings.put(Settings.variableFor(key), value);
    }

    public void setVariable(String name, String value) {
        settings.put(name, value);
    }

    /** Makes the mock the agent's model, in a server that starts after this. */
    public Installation withModel(MockProvider model) {
        model.settings().forEach(this::set);
        return this;
    }

    /** Makes the mock the agent's model from its next session on. */
    public void chooseModel(MockProvider model) {
        String toml = model.settings().entrySet().stream()
                .map(setting -> "%s = '%s'%n".formatted(setting.getKey(), setting.getValue()))
                .collect(Collectors.joining());
        AtomicFiles.write(home.resolve("config.toml"), toml.getBytes(StandardCharsets.UTF_8));
    }

    /** Starts {@code ./physiclaw}. */
    public Command run(String... arguments) throws IOException {
        return runUnder(List.of(), arguments);
    }

    /** @param wrapper a command that runs the rest of its arguments */
    Command runUnder(List<String> wrapper, String... arguments) throws IOException {
        return start(Streams.concat(
                        wrapper.stream(),
                        Stream.of(checkout.resolve("physiclaw").toString()),
                        Stream.of(arguments))
                .toList());
    }

    /** Starts one service by hand, with the collector and compiler that {@code physiclaw} gives it. */
    public Command runService(String module) throws IOException {
        return start(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                checkout.resolve(module + "/target/quarkus-app/quarkus-run.jar").toString()));
    }

    private Command start(List<String> command) throws IOException {
        var builder = new ProcessBuilder(command);
        builder.environment().putAll(settings);
        builder.environment().put(Home.ROOT_VARIABLE, home.toString());
        builder.environment().remove(Home.STATE_VARIABLE);
        builder.environment().remove(Home.CONFIG_VARIABLE);
        return new Command(builder);
    }

    /** @param kind {@code passcode} or {@code payment-pin} */
    public void storeSecret(String kind, String digits) throws IOException, InterruptedException {
        Command setup = run("setup", kind);
        setup.type(digits);
        setup.outputOnExit(0);
    }

    /** Plays the owner who is told of a client's refused payment. */
    public void approve(Result refusal) throws IOException, InterruptedException {
        run("approve", refusal.text().replaceAll("(?s).*`physiclaw approve (\\w+)`.*", "$1"))
                .outputOnExit(0);
    }

    public World world() {
        return new World(URI.create("http://%s:%d".formatted(Loopback.HOST, port + 2)));
    }

    /** A gRPC channel with that link's credential. */
    public ManagedChannel openOrchestrator(Credential.Link link) {
        RunningServer server =
                RunningServer.note(new Home(home, home), port).read().orElseThrow();
        return Channels.open(HostAndPort.fromString(server.grpcAddress()), Credential.of(link, home));
    }

    public Agent connect() {
        return new Agent("http://%s:%d".formatted(Loopback.HOST, port));
    }

    /** A page of the server's, which must answer 200. */
    public String fetch(String path) throws IOException, InterruptedException {
        HttpResponse<String> response = get(path);
        if (response.statusCode() != 200) {
            throw new IOException("%s gave %d.".formatted(path, response.statusCode()));
        }
        return response.body();
    }

    public HttpResponse<String> get(String path) throws IOException, InterruptedException {
        return HTTP.send(
                HttpRequest.newBuilder(URI.create("http://%s:%d%s".formatted(Loopback.HOST, port, path)))
                        .timeout(Duration.ofMinutes(1))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    @Override
    public void close() throws IOException {
        MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
    }
}
