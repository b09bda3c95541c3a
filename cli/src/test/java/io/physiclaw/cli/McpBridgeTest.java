package io.physiclaw.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Home;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The bridge when its server misbehaves. The official clients drive it against a real one in system-tests/clients. */
@Timeout(30)
class McpBridgeTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String INITIALIZE = "{\"protocolVersion\": \"2025-06-18\"}";
    private static final String TAP = "{\"name\": \"tap\", \"arguments\": {\"text\": \"闹钟\"}}";

    private record Call(String query, String authorization, String arguments) {}

    private final int port = Loopback.freePort();
    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private final List<AutoCloseable> running = new ArrayList<>();
    private volatile int callStatus = 200;

    @TempDir
    Path home;

    @AfterEach
    void stop() throws Exception {
        for (AutoCloseable each : running) {
            each.close();
        }
    }

    @Test
    void servesAClientOfASessionRevisionAsOneCallerOfItsOwn() throws IOException {
        serve();
        Bridge bridge = startBridge();

        JsonNode greeting = bridge.ask("initialize", INITIALIZE).get("result");
        assertThat(greeting.get("protocolVersion").asText()).isEqualTo("2025-06-18");
        assertThat(greeting.get("instructions").asText()).isEqualTo("Peek first.");
        assertThat(bridge.ask("tools/call", TAP).get("result"))
                .hasToString("{\"content\":[{\"type\":\"text\",\"text\":\"Tapped 闹钟\"}]}");
        bridge.ask("tools/call", TAP);
        startBridge().ask("tools/call", TAP);

        assertThat(calls.get(0).arguments()).isEqualTo("{\"text\":\"闹钟\"}");
        assertThat(calls.get(0).query())
                .startsWith("caller=")
                .isEqualTo(calls.get(1).query())
                .isNotEqualTo(calls.get(2).query());
    }

    @Test
    void startsBeforeAnyServerAndAnnouncesTheToolsOnceThereIsOne() throws IOException {
        Bridge bridge = startBridge();

        assertThat(bridge.ask("initialize", INITIALIZE).has("result")).isTrue();
        assertThat(bridge.ask("tools/list", "{}").at("/error/message").asText()).contains("No PhysiClaw server");
        assertThat(bridge.failureOfTap()).contains("No PhysiClaw server", "Nothing was touched.");
        serve();

        assertThat(bridge.next().get("method").asText()).isEqualTo("notifications/tools/list_changed");
        assertThat(bridge.ask("tools/list", "{}").at("/result/tools")).hasSize(1);
        assertThat(calls).isEmpty();
    }

    @Test
    void offersTheLastKnownToolsWhileTheServerIsDownAndRecoversWithItsNewToken() throws IOException {
        HttpServer server = serve();
        Bridge earlier = startBridge();
        earlier.ask("initialize", INITIALIZE);
        earlier.ask("tools/list", "{}");
        server.stop(0);

        Bridge later = startBridge();
        assertThat(later.ask("initialize", INITIALIZE)
                        .at("/result/instructions")
                        .asText())
                .isEqualTo("Peek first.");
        assertThat(later.ask("tools/list", "{}").at("/result/tools")).hasSize(1);
        assertThat(earlier.failureOfTap()).contains("No PhysiClaw server");

        Path state = home.resolve("rig");
        RunningServer.note(new Home(home, home), port)
                .write(new RunningServer("0.0.0.0", "127.0.0.1:1", state.toString()));
        serve();
        assertThat(earlier.ask("tools/call", TAP).at("/result/isError").asBoolean())
                .isFalse();
        assertThat(calls)
                .extracting(Call::authorization)
                .containsExactly(Credential.of(Credential.Link.MCP, state).authorizationHeader());
    }

    @Test
    void putsTheServersQuestionToAClientThatOffersElicitationAndPassesOnWhyTheCallFailed() throws IOException {
        serve();
        Bridge bridge = startBridge();
        bridge.ask("initialize", "{\"protocolVersion\": \"2025-06-18\", \"capabilities\": {\"elicitation\": {}}}");

        bridge.send("tools/call", "{\"name\": \"tap\", \"arguments\": {\"pays\": true}}");
        JsonNode question = bridge.next();
        assertThat(question.at("/params/message").asText()).isEqualTo("Pay?");
        bridge.in.println("{\"jsonrpc\": \"2.0\", \"id\": %s, \"result\": {\"action\": \"decline\"}}"
                .formatted(question.get("id")));

        JsonNode result = bridge.next().get("result");
        assertThat(result.at("/content/0/text").asText()).isEqualTo("ACEFH decline");
        assertThat(result.get("_meta")).hasToString("{\"physiclaw/failure\":\"needs_approval\"}");
    }

    @Test
    void neverRepeatsACallWhoseAnswerWasLost() throws IOException {
        serve();
        Bridge bridge = startBridge();
        // HTTP clients retry only on a connection that they have used before.
        bridge.ask("tools/list", "{}");
        callStatus = 0;

        assertThat(bridge.failureOfTap()).contains("may have run").doesNotContain("Nothing was touched");
        assertThat(calls).hasSize(1);
    }

    @Test
    void saysWhatToDoAboutARefusedTokenWithoutShowingIt() throws IOException {
        serve();
        callStatus = 401;
        Path token = Files.writeString(home.resolve("token"), "an-old-token\n");
        Bridge bridge =
                startBridge("--url", "http://127.0.0.1:%d/mcp".formatted(port), "--token-file", token.toString());

        assertThat(bridge.failureOfTap())
                .contains("401", "--token-file", "Nothing was touched.")
                .doesNotContain("an-old-token");
        assertThat(calls).extracting(Call::authorization).containsExactly("Bearer an-old-token");
    }

    @Test
    void hangsUpOnACallThatIsCancelledOrWhoseClientHasGone() throws IOException {
        try (var server = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            Bridge bridge = startBridge();
            int id = bridge.send("tools/call", TAP);
            try (Socket call = accept(server)) {
                bridge.in.println(
                        "{\"jsonrpc\": \"2.0\", \"method\": \"notifications/cancelled\", \"params\": {\"requestId\": %d}}"
                                .formatted(id));
                assertThat(call.getInputStream().readAllBytes()).asString(UTF_8).contains("tools/call");
            }
            // The next message is the ping's answer, so the cancelled call got none.
            bridge.ask("ping", "{}");

            bridge.send("tools/call", TAP);
            try (Socket call = accept(server)) {
                bridge.in.close();
                assertThat(call.getInputStream().readAllBytes()).asString(UTF_8).contains("tools/call");
            }
        }
    }

    @Test
    void answersNonsenseWithErrorsAndCarriesOn() throws IOException {
        serve();
        Bridge bridge = startBridge();

        bridge.in.println("hello");
        assertThat(bridge.next().at("/error/code").asInt()).isEqualTo(-32700);
        bridge.in.println("[]");
        assertThat(bridge.next().at("/error/code").asInt()).isEqualTo(-32600);
        assertThat(bridge.ask("prompts/list", "{}").at("/error/code").asInt()).isEqualTo(-32601);
        assertThat(bridge.ask("tools/call", "{\"name\": \"tap\\r\\nX: 闹\"}").has("result"))
                .isTrue();
    }

    /** Returns once the request has begun to arrive. Reading the rest ends only if the bridge hangs up. */
    private static Socket accept(ServerSocket server) throws IOException {
        Socket call = server.accept();
        call.setSoTimeout(10_000);
        assertThat(call.getInputStream().read()).isEqualTo('P');
        return call;
    }

    private Bridge startBridge(String... options) throws IOException {
        Pipe input = Pipe.open();
        Pipe output = Pipe.open();
        var terminal = new Terminal(reader(input), writer(output), new PrintWriter(Writer.nullWriter()), false);
        String[] arguments = Stream.concat(Stream.of("mcp", "--port=" + port), Stream.of(options))
                .toArray(String[]::new);
        new Thread(() -> Physiclaw.run(new Invocation(Outcome.environment(home), home, terminal), arguments)).start();
        var bridge = new Bridge(writer(input), reader(output));
        running.add(bridge.in);
        return bridge;
    }

    private static BufferedReader reader(Pipe pipe) {
        return new BufferedReader(Channels.newReader(pipe.source(), UTF_8));
    }

    private static PrintWriter writer(Pipe pipe) {
        return new PrintWriter(Channels.newOutputStream(pipe.sink()), true, UTF_8);
    }

    private HttpServer serve() throws IOException {
        HttpServer server = FakeServices.listen(port);
        server.createContext("/mcp", this::answer);
        server.start();
        running.add(() -> server.stop(0));
        return server;
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonNode request = JSON.readTree(exchange.getRequestBody());
            String fields = switch (request.path("method").asText()) {
                case "server/discover" -> "\"instructions\": \"Peek first.\"";
                case "tools/list" -> "\"tools\": [{\"name\": \"tap\"}]";
                default -> {
                    calls.add(new Call(
                            exchange.getRequestURI().getQuery(),
                            exchange.getRequestHeaders().getFirst("Authorization"),
                            request.at("/params/arguments").toString()));
                    yield request.at("/params/arguments").has("pays")
                            ? aboutPaying(request.get("params"))
                            : "\"content\": [{\"type\": \"text\", \"text\": \"Tapped 闹钟\"}]";
                }
            };
            if (callStatus == 200) {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody()
                        .write("{\"jsonrpc\": \"2.0\", \"id\": %s,\n \"result\": {\"resultType\": \"complete\", %s}}"
                                .formatted(request.get("id"), fields)
                                .getBytes(UTF_8));
            } else if (callStatus != 0) {
                exchange.sendResponseHeaders(callStatus, -1);
            }
        }
    }

    private static String aboutPaying(JsonNode call) {
        return call.has("requestState")
                ? """
                "isError": true, "content": [{"type": "text", "text": "%s %s"}],
                "_meta": {"physiclaw/failure": "needs_approval", "io.modelcontextprotocol/serverInfo": {}}""".formatted(
                                call.get("requestState").asText(),
                                call.at("/inputResponses/payment/action").asText())
                : """
                "requestState": "ACEFH",
                "inputRequests": {"payment": {"method": "elicitation/create", "params": {"message": "Pay?"}}}""";
    }

    private static final class Bridge {
        private final PrintWriter in;
        private final BufferedReader out;
        private int lastId;

        Bridge(PrintWriter in, BufferedReader out) {
            this.in = in;
            this.out = out;
        }

        int send(String method, String params) {
            in.println("{\"jsonrpc\": \"2.0\", \"id\": %d, \"method\": \"%s\", \"params\": %s}"
                    .formatted(++lastId, method, params));
            return lastId;
        }

        JsonNode next() throws IOException {
            return JSON.readTree(out.readLine());
        }

        JsonNode ask(String method, String params) throws IOException {
            int id = send(method, params);
            JsonNode response = next();
            assertThat(response.path("id").asInt()).isEqualTo(id);
            return response;
        }

        String failureOfTap() throws IOException {
            JsonNode result = ask("tools/call", TAP).get("result");
            assertThat(result.get("isError").asBoolean()).isTrue();
            return result.at("/content/0/text").asText();
        }
    }
}
