package io.physiclaw.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.groups.Tuple.tuple;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import com.google.common.net.HostAndPort;
import com.google.protobuf.Empty;
import io.grpc.Channel;
import io.grpc.ManagedChannel;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.link.JoinTicket;
import io.physiclaw.common.link.RunningAgent;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.proto.access.AccessGrpc;
import io.physiclaw.proto.access.Pass;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.StoryQuery;
import io.physiclaw.proto.agent.TaskId;
import io.physiclaw.proto.agent.TaskStory;
import io.physiclaw.proto.bridge.BridgeSetupGrpc;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.proto.payments.Approval;
import io.physiclaw.proto.payments.PaymentsGrpc;
import io.physiclaw.proto.storage.UnusableFile;
import io.physiclaw.proto.storage.UnusableFile.Fault;
import io.physiclaw.simulator.Simulator;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.AgentDatabase;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/**
 * One home's life: written by release 3a856c6 with every format that it stored, opened by today's code, backed up
 * during a task, restored on an empty machine, and damaged in every way. That release's own commands made the
 * fixture, on its simulator and a mock of a provider, so its keys and codes guard nothing.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class StoredDataCheck {
    private static final Empty NOTHING = Empty.getDefaultInstance();
    private static final List<Fault> WAYS = List.of(Fault.DAMAGED, Fault.EMPTIED, Fault.NEWER);
    private static final Map<String, Object> PAY = Map.of("bbox", List.of(0.25, 0.58, 0.35, 0.62), "pays", true);
    private static final String MADE_AGAIN =
            "(logs|running|simulator)/.*|.*(\\.lock|\\.bak|\\.draft|\\.damaged|-journal)";

    private final Queue<Function<Seen, Call>> script = new ConcurrentLinkedQueue<>();
    private final MockProvider model = new MockProvider(Vendor.ANTHROPIC, this::nextMove);
    private Path fixture;
    private Installation installation;
    private Path home;
    private Simulator simulator;
    private Command server;
    private Path elsewhere;

    @BeforeAll
    void copyTheHome(@TempDir Path folder) throws Exception {
        elsewhere = folder;
        fixture = Path.of(Resources.getResource("home-of-3a856c6").toURI());
        installation = new Installation();
        home = installation.home();
        FileUtils.copyDirectory(fixture.toFile(), home.toFile(), false);
        simulator = Simulator.start(SimulatorOptions.of(1, Platform.IOS)
                .withState(home.resolve("simulator"))
                .withPort(installation.port() + 2));
        replaceIn("board.json", "tcp://[\\d.:]+", simulator.armPort());
        replaceIn("camera.json", "http://[^\"]+", simulator.cameraSource());
        replaceIn("config.toml", "http://[^']+", model.baseUrl());
    }

    @AfterAll
    void stop() throws Exception {
        server.close();
        simulator.close();
        model.close();
        installation.close();
    }

    @Test
    @Order(1)
    void theReleasesHomeOpensWhole() throws Exception {
        assertThat(JoinTicket.saved(Endpoint.VISION, home))
                .map(JoinTicket::pin)
                .contains(Endpoint.VISION.identity(home).pin());
        assertThat(new OwnerSecret(OwnerSecret.Kind.PASSCODE, home).require()).isEqualTo("135790");
        assertThat(new OwnerSecret(OwnerSecret.Kind.PAYMENT_PIN, home).require())
                .isEqualTo("246813");
        JoinTicket.forget(Endpoint.VISION, home);
        start("The arm is stopped");

        assertHoldsTheReleasesData();
        assertThat(ask(channel -> PaymentsGrpc.newBlockingStub(channel).listHistory(NOTHING))
                        .getApprovalsList())
                .extracting(Approval::getId, Approval::getAmount)
                .containsExactly(tuple("F3MFX", "¥22.00"));
        assertThat(ask(channel -> BridgeSetupGrpc.newBlockingStub(channel).getBridge(NOTHING))
                        .getProvenList())
                .hasSize(2);
        Pass stranger = Pass.newBuilder().setToken("none").build();
        assertThat(ask(channel -> AccessGrpc.newBlockingStub(channel).check(stranger))
                        .getValid())
                .isFalse();
        output("resume");
        server.awaitLine("Ready:");
        script.add(seen -> Call.of("run_macro", Map.of("name", "open-shop")));
        assertThat(output("run", "Open the shop")).contains("The macro open-shop ran to its end");
        Taps.assertOneLands(installation);
        assertThat(model.seen().get(0).system())
                .contains("I live in Lisbon", "不加糖", "cart empties overnight", "order-tea");
        assertThat(unusable()).isEmpty();
        assertThat(home.toFile().listFiles((any, name) -> name.matches("agent\\.db\\..*bak")))
                .singleElement(InstanceOfAssertFactories.FILE)
                .hasSameBinaryContentAs(fixture.resolve("agent.db").toFile());
    }

    @Test
    @Order(2)
    void eachFileThatGoesBadUnderTheServerIsNamedAndHoldsAnApprovedPayment() throws Exception {
        List<String> names = List.copyOf(versionedFiles().keySet());
        try (Agent client = installation.connect()) {
            simulator.hands().goHome();
            client.call("peek");
            installation.approve(client.call("tap", PAY));
            int touches = installation.world().truth().touches().size();
            for (Fault way : WAYS) {
                // Without its database the agent ends, which a later test has it do.
                for (String name :
                        names.stream().filter(not("agent.db"::equals)).toList()) {
                    byte[] sound = Files.readAllBytes(home.resolve(name));
                    spoil(name, way);
                    await().atMost(1, MINUTES)
                            .untilAsserted(() -> assertThat(unusable()).isEqualTo(Map.of(name, way)));
                    if (way == Fault.NEWER && name.matches("(board|bridge|payments|rehearsals/.*).json")) {
                        assertThat(client.call("tap", PAY).text()).contains(name, "No payment");
                    }
                    Files.write(home.resolve(name), sound);
                }
            }
            await().atMost(1, MINUTES).until(() -> unusable().isEmpty());

            assertThat(installation.world().truth().touches()).hasSize(touches);
            client.call("tap", PAY).orFail();
            assertThat(installation.world().truth().touches()).hasSize(touches + 1);
        }
    }

    @Test
    @Order(3)
    void aBackupTakenDuringATaskRestoresWholeOnAnEmptyMachine() throws Exception {
        var backedUp = new CompletableFuture<Void>();
        script.add(seen -> Call.of("save_memory", Map.of("text", "The owner has two cats.")));
        script.add(seen -> {
            backedUp.join();
            return Call.of("peek");
        });
        Command task = installation.run("run", "Remember my cats");
        task.awaitLine("save_memory");
        try {
            output("backup", backup());
        } finally {
            backedUp.complete(null);
        }
        task.outputOnExit(0);
        server.close();
        assertThat(names())
                .as("the files of a home that has worked")
                .allMatch(name ->
                        name.matches(MADE_AGAIN) || StoredFile.named(name).isPresent());
        Map<String, String> before = versionedFiles();
        FileUtils.cleanDirectory(home.toFile());

        output("restore", backup());

        before.keySet().removeAll(List.of("agent.db", "position.json"));
        assertThat(versionedFiles()).containsAllEntriesOf(before).doesNotContainKey("position.json");
        assertThat(home.resolve("memory/memory.md")).content(UTF_8).contains("不加糖", "two cats");
        start("The arm is stopped");
        assertHoldsTheReleasesData();
        assertThat(output("sessions", "5")).contains("Remember my cats", "two cats");
    }

    @Test
    @Order(4)
    void aDatabaseThatGoesBadUnderTheAgentIsRestoredAlone() throws Exception {
        spoil("agent.db", Fault.EMPTIED);
        server.awaitLine("agent.db has been emptied");
        assertThat(installation.run("status").outputOnExit(1)).contains("agent.db has been emptied");
        assertThat(home.resolve("agent.db")).isEmptyFile();

        assertThat(output("restore", backup(), "--only", "agent.db")).contains("Pausing the server");

        server.awaitLine("Pausing");
        server.awaitLine("The arm is stopped");
        assertHoldsTheReleasesData();
    }

    @Test
    @Order(5)
    void aServerStartsOnBadFilesAndNamesThemAllButChangesNone() throws Exception {
        server.close();
        List<String> names = List.copyOf(versionedFiles().keySet());
        Path sound = elsewhere.resolve("sound");
        FileUtils.copyDirectory(home.toFile(), sound.toFile());
        for (Fault way : WAYS) {
            server.close();
            for (String name : names) {
                Files.write(home.resolve(name), Files.readAllBytes(sound.resolve(name)));
                spoil(name, way);
            }
            Map<String, String> spoilt = versionedFiles();
            String[] paths =
                    names.stream().map(name -> home.resolve(name).toString()).toArray(String[]::new);
            start("but not ready");

            assertThat(unusable()).isEqualTo(Maps.toMap(names, any -> way));
            assertThat(installation.run("status").outputOnExit(1)).contains(paths);
            assertThat(installation.run("jobs").outputOnExit(1)).contains("The agent cannot run", "agent.db");
            if (way == Fault.NEWER) {
                assertThat(installation.run("doctor").outputOnExit(1)).contains(paths);
                assertThat(installation.fetch("/")).contains("No payment is made", "calibration.json");
                assertThat(installation.run("approve").outputOnExit(1)).contains("payments.json");
            }
            server.awaitLine("agent-service died");
            assertThat(versionedFiles()).isEqualTo(spoilt);
        }
    }

    @Test
    @Order(6)
    void aRunningServerIsRestoredAndTouchesOnceItHasSeenItsCarriage() throws Exception {
        output("restore", backup());
        server.awaitLine("Pausing");
        server.awaitLine("but not ready");
        assertHoldsTheReleasesData();
        cancelUnfinishedTasks();
        await().atMost(2, MINUTES).until(() -> !output("sessions").contains("running"));
        assertThat(installation.run("status").outputOnExit(1))
                .contains("The arm is stopped")
                .doesNotContain("Stored file");

        output("resume");

        assertThat(output("status")).containsPattern("Position +ok +Unknown");
        simulator.hands().placeTip();
        Taps.assertOneLands(installation);
        Taps.assertNoHarm(installation.world());
    }

    /** The one that was under way during the backup would take the phone. */
    private void cancelUnfinishedTasks() {
        RunningAgent note =
                RunningAgent.find(new Home(home, home), installation.port()).orElseThrow();
        ManagedChannel channel =
                Channels.open(HostAndPort.fromString(note.address()), Credential.of(Credential.Link.AGENT, home));
        try {
            var agent = AgentGrpc.newBlockingStub(channel);
            agent.listStories(StoryQuery.newBuilder().setLimit(20).build()).getStoriesList().stream()
                    .filter(TaskStory::getOpen)
                    .forEach(story -> agent.cancelTask(
                            TaskId.newBuilder().setId(story.getId()).build()));
        } finally {
            channel.shutdownNow();
        }
    }

    private void assertHoldsTheReleasesData() throws Exception {
        assertThat(output("jobs")).contains("leap-day (owner)", "up to $10.00", "leap-tea (agent)", "bins (import)");
        assertThat(output("sessions")).contains("tea without sugar", "Open the shop", "Order lunch");
    }

    private void start(String expected) throws Exception {
        server = installation.run("server");
        server.awaitLine(expected);
    }

    private String output(String... command) throws Exception {
        return installation.run(command).outputOnExit(0);
    }

    private String backup() {
        return elsewhere.resolve("backup.zip").toString();
    }

    private void spoil(String name, Fault way) throws Exception {
        Path file = home.resolve(name);
        if (way != Fault.NEWER) {
            byte[] whole = Files.readAllBytes(file);
            Files.write(file, Arrays.copyOf(whole, way == Fault.EMPTIED ? 0 : whole.length / 2));
        } else if (name.equals("agent.db")) {
            AgentDatabase.execute(
                    home,
                    "INSERT INTO flyway_schema_history VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 1, '', '2030-01-01 00:00:00.000', 1, 1);");
        } else {
            replaceIn(name, "\"version\" : \\d+", "\"version\" : 99");
        }
    }

    private void replaceIn(String name, String pattern, String text) throws IOException {
        Files.writeString(
                home.resolve(name), Files.readString(home.resolve(name)).replaceAll(pattern, text));
    }

    private Map<String, Fault> unusable() {
        return ask(channel -> SetupGrpc.newBlockingStub(channel).getStatus(NOTHING)).getUnusableFilesList().stream()
                .collect(toMap(file -> home.relativize(Path.of(file.getPath())).toString(), UnusableFile::getFault));
    }

    /** Each one's digest, by its name. */
    private Map<String, String> versionedFiles() throws IOException {
        Map<String, String> digests = new TreeMap<>();
        for (StoredFile kind : StoredFile.values()) {
            for (String name : kind.version() > 0 ? kind.namesIn(home) : List.<String>of()) {
                digests.put(
                        name,
                        Hashing.sha256()
                                .hashBytes(Files.readAllBytes(home.resolve(name)))
                                .toString());
            }
        }
        return digests;
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> home.relativize(file).toString())
                    .toList();
        }
    }

    private <T> T ask(Function<Channel, T> request) {
        ManagedChannel channel = installation.openOrchestrator(Credential.Link.OWNER);
        try {
            return request.apply(channel);
        } finally {
            channel.shutdownNow();
        }
    }

    private Move nextMove(Seen seen) {
        return Move.noting(
                "Next",
                Optional.ofNullable(script.poll())
                        .map(step -> step.apply(seen))
                        .orElse(Call.endSession("DONE", "Done")));
    }
}
