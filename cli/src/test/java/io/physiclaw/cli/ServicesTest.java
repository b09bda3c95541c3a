package io.physiclaw.cli;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.physiclaw.common.link.Loopback;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that start services, with real child processes. */
class ServicesTest {
    private final int port = Loopback.freePorts(3);
    private final String ready = "Ready: http://127.0.0.1:" + port + "/mcp";
    private Process command;

    @TempDir
    Path home;

    @BeforeEach
    void install() throws IOException {
        FakeServices.install(home);
    }

    @AfterEach
    void leaveNothing() {
        ProcessHandle.current().descendants().toList().forEach(ProcessHandle::destroyForcibly);
    }

    @Test
    void theDemoCalibratesOnceAndStopsInOrder() throws Exception {
        Files.writeString(home.resolve("config.toml"), "arm.port = '/real/board'\ncamera.source = '/real/camera'");
        launch("demo", "--machine", "boom", "--phone", "android-buttons", "--seed", "7");
        await(() -> output().contains(ready) && events().contains("start AGENT"));

        Path state = home.resolve("demo/android-buttons-7");
        assertThat(events())
                .contains("hardware /fake/board /fake/camera", "bridge 127.0.0.1 127.0.0.1")
                .containsSubsequence(
                        "--seed 7 --machine boom --phone android-buttons --port %d --state %s/simulator"
                                .formatted(port + 2, state),
                        "/hands/open-page " + FakeSetup.PAGE,
                        "/hands/place-tip",
                        "calibrate",
                        "/hands/go-home");
        assertThat(output()).contains("arm-service: The belt squeaks").doesNotContain("All is well");
        assertThat(state.resolve("logs/arm-service.log")).content().contains("All is well");

        List<ProcessHandle> children = command.children().toList();
        for (ProcessHandle child : children) {
            new ProcessBuilder("sh", "-c", "kill -INT $0; kill -HUP $0", Long.toString(child.pid()))
                    .start()
                    .waitFor();
        }
        command.destroy();
        command.waitFor();
        assertThat(children).hasSize(5).noneMatch(ProcessHandle::isAlive);
        assertThat(events()).endsWith("stop AGENT", "stop ORCHESTRATOR", "stop ARM", "stop VISION", "stop SIMULATOR");
        assertThat(output()).doesNotContain("died");

        Files.delete(home.resolve("events"));
        launch("demo", "--machine", "boom", "--phone", "android-buttons", "--seed", "7");
        await(() -> output().contains(ready) && events().contains("start AGENT"));
        assertThat(events()).noneMatch(event -> event.contains("calibrate") || event.contains("place-tip"));

        command.destroyForcibly();
        await(() -> events().stream().filter(event -> event.startsWith("stop")).count() == 5);
    }

    @Test
    void theServerSaysWhatIsMissingAndRestartsWhatDies() throws Exception {
        launch();
        await(() -> output().contains("but not ready. Run the set-up."));
        Files.createFile(home.resolve("calibration"));
        await(() -> output().contains(ready));

        assertThat(Outcome.of(home, "", "server", "--port", Integer.toString(Loopback.freePorts(3)))
                        .err())
                .contains("already running on " + home);

        Files.createFile(home.resolve("ARM.fails"));
        command.children()
                .filter(child -> child.info().commandLine().orElse("").contains("arm-service"))
                .forEach(ProcessHandle::destroyForcibly);
        await(() -> events().contains("fail ARM"));
        Files.delete(home.resolve("ARM.fails"));
        await(() -> events().stream().filter("start ARM"::equals).count() == 2);
        assertThat(output()).containsOnlyOnce("arm-service died").containsOnlyOnce(ready);
    }

    @Test
    void aServiceThatCannotStartEndsTheCommandWithItsOwnWords() throws IOException {
        Files.createFile(home.resolve("VISION.fails"));

        Outcome outcome = Outcome.of(home, "", "server", "--port", Integer.toString(port));

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("vision-service could not start", "Something is wrong with this service.");
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void setUpRunsTheServicesForItsOwnDuration() throws IOException {
        Outcome outcome = Outcome.of(home, "\n\n\n", "setup", "hardware", "--port", Integer.toString(port));

        assertThat(outcome.status()).isZero();
        assertThat(events()).containsSubsequence("calibrate", "stop ORCHESTRATOR");
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void startsNothingOnATakenPortOrAMisspeltSetting() throws IOException {
        for (int offset = 0; offset <= 2; offset++) {
            try (var taken = new ServerSocket(port + offset, 1, InetAddress.getLoopbackAddress())) {
                assertThat(Outcome.of(home, "", "demo", "--port", Integer.toString(port))
                                .err())
                        .contains("port " + taken.getLocalPort(), "--port");
            }
        }
        Files.writeString(home.resolve("config.toml"), "server.prot = 9000");
        assertThat(Outcome.of(home, "").err()).contains("Did you mean server.port?");
        assertThat(events()).isEmpty();
    }

    @Test
    void fetchesModelsAndStopsIfThatFails() throws IOException {
        assertThat(Outcome.of(home, "", "setup", "local-vision-model", "--from", "/some folder")
                        .out())
                .contains(home.resolve("models").toString());

        Files.createFile(home.resolve("fetch.fails"));
        assertThat(Outcome.of(home, "", "--port", Integer.toString(port)).status())
                .isEqualTo(1);
        assertThat(events()).containsExactly("fetch-models --from /some folder", "fetch-models");
    }

    @Test
    void seePrintsOnlyJsonAndGoesOnAfterABadFile() throws IOException {
        String empty = Files.createFile(home.resolve("empty.png")).toString();
        String good = Files.writeString(home.resolve("good.png"), "闹钟 \"7\"").toString();

        Outcome outcome = Outcome.of(home, "", "see", "--json", "missing.png", empty, good);

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).isEqualTo("""
                {"image":"%s","millis":2,"elements":[{"id":0,"kind":"text","label":"闹钟 \\"7\\"",\
                "bbox":[0.0,0.1235,0.5,1.0],"conf":0.9}],"listed":[],\
                "screen":{"kind":"kind_unspecified","status_bar":[0.0,0.0,0.0,0.0]}}
                """, good);
        assertThat(outcome.err()).contains("missing.png: There is no such file.", empty + ": This is not a picture.");
        assertThat(events())
                .filteredOn(event -> event.startsWith("vision state "))
                .singleElement()
                .satisfies(event ->
                        assertThat(Path.of(event.replace("vision state ", ""))).doesNotExist());
    }

    private void launch(String... arguments) throws IOException {
        var line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dphysiclaw.install=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                Physiclaw.class.getName()));
        line.addAll(List.of(arguments));
        line.addAll(List.of("--port", Integer.toString(port)));
        var builder = new ProcessBuilder(line)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("output").toFile());
        builder.environment().clear();
        builder.environment().putAll(Outcome.environment(home));
        command = builder.start();
    }

    private String output() throws IOException {
        return Files.readString(home.resolve("output"));
    }

    private List<String> events() throws IOException {
        return Files.exists(home.resolve("events")) ? Files.readAllLines(home.resolve("events")) : List.of();
    }

    private static void await(Callable<Boolean> condition) {
        Awaitility.await().atMost(120, SECONDS).until(condition);
    }
}
