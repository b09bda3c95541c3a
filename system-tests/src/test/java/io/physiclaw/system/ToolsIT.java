package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.google.protobuf.Empty;
import io.grpc.ManagedChannel;
import io.modelcontextprotocol.spec.McpSchema;
import io.physiclaw.common.link.Credential;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.proto.payments.PaymentsGrpc;
import io.physiclaw.proto.tools.ToolsGrpc;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Gestures, naming, finding and stopping, on an Android phone whose board is behind a real serial port. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ToolsIT {
    private Station station;
    private World world;
    private Agent agent;

    @BeforeAll
    void start() throws Exception {
        station = new Station(SimulatorOptions.of(4, Platform.ANDROID).withSerial(SimulatorOptions.Serial.PTY));
        world = station.world();
        station.calibrate();
    }

    @BeforeEach
    void connect() {
        station.simulator().hands().goHome();
        agent = station.installation().connect();
    }

    @AfterEach
    void theRigCameToNoHarm() throws Exception {
        agent.close();
        Taps.assertNoHarm(world);
    }

    @AfterAll
    void stop() throws Exception {
        station.close();
    }

    private Result refused(String tool, Map<String, Object> arguments) throws Exception {
        List<World.Touch> before = world.truth().touches();
        Result result = agent.call(tool, arguments);
        assertThat(result.failed()).as(result.text()).isTrue();
        assertThat(world.truth().touches()).isEqualTo(before);
        return result;
    }

    @Test
    void anAmbiguousTextTouchesNothingAndItsCandidatesCanBeChosenById() throws Exception {
        agent.call("open_app", Map.of("name", "clock")).orFail();

        Matcher candidates = Pattern.compile("Several rows say \"Off\". Choose one by element: \\d+, (\\d+),")
                .matcher(refused("tap", Map.of("text", "Off")).text());
        assertThat(candidates.find()).isTrue();
        Result result = agent.call("tap", Map.of("element", Integer.valueOf(candidates.group(1)), "picture", false));

        assertThat(world.truth().apps().at("/clock/alarms/1/on").asBoolean()).isTrue();
        assertThat(result.blocks()).map(McpSchema.Content::type).containsExactly("text", "text");
        assertThat(refused("tap", Map.of("text", "Morning")).text()).contains("part of a longer label");
    }

    @Test
    void aShiftOfTheCamerasColoursIsNotCalledAChangeOfTheScreen() throws Exception {
        Box clock = agent.call("peek").boxOf("Clock");
        world.inject("colour-cast");
        try {
            // Another caller's look outlasts the camera's lag.
            station.installation().run("call", "peek").outputOnExit(0);

            assertThat(refused("tap", Map.of("bbox", clock.edges())).text())
                    .contains("the camera cannot tell")
                    .doesNotContain("has changed");
        } finally {
            world.clear("colour-cast");
        }
    }

    @Test
    void aTargetThatChangedSinceThisCallersViewIsNotTouched() throws Exception {
        Box clock = agent.call("peek").boxOf("Clock");
        try (Agent other = station.installation().connect()) {
            assertThat(other.call("tap", Map.of("element", 1)).text()).contains("no element 1");
            other.call("tap", Map.of("text", "Messages")).orFail();
        }

        Result stale = refused("tap", Map.of("bbox", clock.edges()));

        assertThat(stale.text()).contains("has changed since your last view", "Nothing was touched");
        agent.call("tap", stale.boxOf("Family")).orFail();
        assertThat(world.truth().screen()).isEqualTo("messages/Family");
        agent.call("go_back").orFail();
        assertThat(world.truth().screen()).isEqualTo("messages");
    }

    @Test
    void callsSentTogetherAreAllAimedByTheViewBeforeThem() throws Exception {
        List<Result.Row> home = agent.call("peek").listed();
        int clock = home.stream().map(Result.Row::label).toList().indexOf("Clock");
        int before = world.truth().touches().size();

        ExecutorService threads = Executors.newCachedThreadPool();
        List<CompletableFuture<Result>> calls = Stream.generate(() ->
                        CompletableFuture.supplyAsync(() -> agent.call("tap", Map.of("element", clock)), threads))
                .limit(3)
                .toList();
        threads.shutdown();

        assertThat(calls)
                .map(CompletableFuture::join)
                .filteredOn(Result::failed)
                .hasSize(2);
        assertThat(world.truth().touches()).hasSize(before + 1);
    }

    @Test
    void doubleTapLongPressAndBackAreFeltAsSuch() throws Exception {
        Result thread =
                agent.call("tap", agent.call("tap", Map.of("text", "Messages")).boxOf("Family"));

        agent.call("double_tap", thread.boxOf("milk"));
        assertThat(world.truth()
                        .apps()
                        .at("/messages/threads/0/messages/2/liked")
                        .asBoolean())
                .isTrue();

        agent.call("tap", agent.call("long_press", thread.boxOf("dinner")).boxOf("Copy"));
        assertThat(world.truth().apps().at("/clipboard/text").asText()).contains("dinner");

        agent.call("go_back");
        assertThat(world.truth().screen()).isEqualTo("messages");
    }

    @Test
    void gesturesFromTwoClientsQueueAndDoNotInterleave() throws Exception {
        agent.call("peek");
        int before = world.truth().touches().size();
        try (Agent other = station.installation().connect()) {
            var press = CompletableFuture.supplyAsync(() -> other.call("long_press", Box.around(0.2, 0.7)));
            agent.call("tap", Box.around(0.8, 0.6)).orFail();
            press.join().orFail();
        }

        assertThat(world.truth().touches().stream().skip(before))
                .satisfiesExactlyInAnyOrder(
                        press -> assertThat(press.ms() > 1000
                                        && Box.around(0.2, 0.7).contains(press.end()))
                                .isTrue(),
                        tap -> assertThat(tap.ms() < 300 && tap.end().get(0) > 0.78)
                                .isTrue());
    }

    @Test
    void scrollingStopsAtTheTextOrAtTheEndOfTheList() throws Exception {
        agent.call("tap", Map.of("text", "Settings")).orFail();

        Result found = agent.call("scroll_to", Map.of("text", "contacts")).orFail();
        Result missing = agent.call("scroll_to", Map.of("text", "No such row"));

        assertThat(found.text()).startsWith("Found \"contacts\" after ").doesNotContain("after 0");
        assertThat(missing.failed()).isTrue();
        assertThat(missing.text()).contains("The list ended");
        assertThat(world.truth().screen()).isEqualTo("settings");
    }

    @Test
    void waitingEndsWhenTheTextComesOrTheTimeIsUp() throws Exception {
        agent.call("tap", Map.of("text", "Clock")).orFail();
        assertThat(refused("wait_for", Map.of("text", "Alarms", "state", "gone", "timeout_s", 1))
                        .text())
                .contains("not seen to be gone");

        var waiting = CompletableFuture.supplyAsync(() -> agent.call("wait_for", Map.of("text", "Shop")));
        station.simulator().hands().goHome();

        assertThat(waiting.join().orFail().text()).startsWith("\"Shop\" is present.");
    }

    @Test
    void aSequenceIsCheckedWholeBeforeItsFirstTouch() throws Exception {
        Map<String, Object> open = Map.of(
                "tool_name", "tap", "arg", agent.call("peek").boxOf("Settings").edges());
        Function<Double, Map<String, Object>> swipeUpFrom = y -> Map.of(
                "tool_name", "swipe", "arg", Map.of("bbox", Box.around(0.5, y).edges(), "direction", "up"));

        assertThat(refused("sequence", Map.of("actions", List.of(open, swipeUpFrom.apply(0.02))))
                        .text())
                .contains("Step 2: That would end within 4 mm of its start");
        assertThat(refused("sequence", Map.of("actions", List.of(open, Map.of("tool_name", "peek", "arg", 1))))
                        .text())
                .contains("Step 2: tool_name must be one of");
        Result result = agent.call("sequence", Map.of("actions", List.of(open, swipeUpFrom.apply(0.7))));

        assertThat(result.text())
                .startsWith("1 tap ok — Tapped at bbox [")
                .contains("\n2 swipe ok — Swiped up m", "| screen: changed");
        assertThat(world.truth().screen()).isEqualTo("settings");
        assertThat(world.truth().lastTouch().end().get(1)).isCloseTo(0.4, within(0.01));
    }

    @Test
    void aCancelledCallStopsBeforeItsNextTouchAndParks() throws Exception {
        // The phone is still on its way Home, and a tap would be refused for that.
        agent.call("peek");
        World.Truth before = world.truth();
        String session =
                post("", """
                {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-11-25",
                 "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}}""").join().headers().firstValue("Mcp-Session-Id").orElseThrow();
        post(session, "{\"jsonrpc\": \"2.0\", \"method\": \"notifications/initialized\"}")
                .join();
        String step = "{\"tool_name\": \"tap\", \"arg\": [0.4, 0.6, 0.6, 0.7]}";
        var call = post(session, """
                {"jsonrpc": "2.0", "id": 2, "method": "tools/call",
                 "params": {"name": "sequence", "arguments": {"actions": [%s]}}}""".formatted(String.join(",", Collections.nCopies(5, step))));
        await().atMost(Duration.ofMinutes(1))
                .until(() -> world.truth().touches().size() > before.touches().size());

        post(session, "{\"jsonrpc\": \"2.0\", \"method\": \"notifications/cancelled\", \"params\": {\"requestId\": 2}}")
                .join();
        call.join();

        World.Truth after = world.truth();
        assertThat(after.touches()).hasSize(before.touches().size() + 1);
        assertThat(after.hidden().areaMm2()).isLessThan(1);
    }

    @Test
    void aStopHoldsUntilResumed() throws Exception {
        assertThat(station.installation().run("stop").awaitExit()).isZero();
        assertThat(refused("go_back", Map.of()).text()).contains("stopped");
        Command status = station.installation().run("status");
        assertThat(status.awaitExit()).isOne();
        assertThat(status.output()).contains("physiclaw resume");

        assertThat(station.installation().run("resume").awaitExit()).isZero();

        agent.call("tap", Map.of("text", "Shop")).orFail();
        assertThat(world.truth().screen()).isEqualTo("shop");
    }

    @Test
    void theAgentsCredentialOpensNothingOfTheOwners() {
        ManagedChannel channel = station.installation().openOrchestrator(Credential.Link.TOOLS);
        Empty nothing = Empty.getDefaultInstance();

        assertThat(ToolsGrpc.newBlockingStub(channel).listTools(nothing).getToolsList())
                .isNotEmpty();
        assertThatThrownBy(() -> PaymentsGrpc.newBlockingStub(channel).listApprovals(nothing))
                .hasMessageContaining("UNAUTHENTICATED");
        assertThatThrownBy(() -> SetupGrpc.newBlockingStub(channel).resume(nothing))
                .hasMessageContaining("UNAUTHENTICATED");
        channel.shutdownNow();
    }

    /** The Java client cannot cancel a call. */
    private CompletableFuture<HttpResponse<String>> post(String session, String message) {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:%d/mcp"
                        .formatted(station.installation().port())))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Content-Type", "application/json")
                .header("Accept", "application/json, text/event-stream")
                .POST(HttpRequest.BodyPublishers.ofString(message));
        if (!session.isEmpty()) {
            request.header("Mcp-Session-Id", session);
        }
        return HttpClient.newHttpClient().sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
