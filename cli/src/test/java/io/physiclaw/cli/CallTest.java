package io.physiclaw.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Home;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CallTest {
    private record Call(String uri, String authorization, String arguments) {}

    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private volatile boolean hangsUp;
    private volatile String result = """
            {"content": [{"type": "text", "text": "Tapped"},
                         {"type": "image", "mimeType": "image/jpeg", "data": "AQID"},
                         {"type": "text", "text": "0 [text] 闹钟"}]}""";
    private HttpServer server;

    @TempDir
    Path home;

    @BeforeEach
    void serve() throws IOException {
        server = FakeServices.listen(0);
        server.createContext("/mcp", this::answer);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void printsTheTextAndSavesThePicture() {
        Path image = home.resolve("screen.jpg");

        Outcome outcome = call("tap", "{\"bbox\": [0.1, 0.2, 0.3, 0.4]}", "--image", image.toString());

        assertThat(outcome).isEqualTo(new Outcome(0, "Tapped\n0 [text] 闹钟\n", ""));
        assertThat(image).hasBinaryContent(new byte[] {1, 2, 3});
        assertThat(calls).containsExactly(new Call("/mcp?caller=cli", null, "{\"bbox\":[0.1,0.2,0.3,0.4]}"));
    }

    @Test
    void sendsTheTokenToAServerThatIsNotOnLoopbackAlone() {
        Path state = home.resolve("rig");
        RunningServer.note(new Home(home, home), server.getAddress().getPort())
                .write(new RunningServer("0.0.0.0", "127.0.0.1:1", state.toString()));

        call("tap");

        assertThat(calls)
                .extracting(Call::authorization)
                .containsExactly(Credential.of(Credential.Link.MCP, state).authorizationHeader());
    }

    @Test
    void exitsWithOneIfTheToolFailed() {
        result = "{\"isError\": true, \"content\": [{\"type\": \"text\", \"text\": \"Not calibrated.\"}]}";

        assertThat(call("tap")).isEqualTo(new Outcome(1, "Not calibrated.\n", ""));
    }

    @Test
    void neverRepeatsACallWhoseAnswerWasLost() {
        hangsUp = true;

        assertThat(call("tap").err()).contains("may have run");
        assertThat(calls).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{bbox: 1}",
                "{\"bbox\": [0.1,",
                "[0.1, 0.2]",
                "{} {}",
                "{\"a\": 1, \"a\": 2}",
                "{\"a\": NaN}",
                "null",
                ""
            })
    void refusesBadJsonInOneLine(String json) {
        assertRefused(call("tap", json), "JSON");
    }

    @Test
    void refusesOtherMistakesBeforeAnyTouch() {
        assertRefused(call("tpa"), "The tools are: tap.");
        assertRefused(call("tap", "--image", home.resolve("no/such.jpg").toString()), "Cannot write");
        assertRefused(Outcome.of(home, "", "call", "tap", "--port", "70000"), "--port must be");
        server.stop(0);
        assertRefused(call("tap"), "No PhysiClaw server");
    }

    private void assertRefused(Outcome outcome, String reason) {
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains(reason).hasLineCount(1).doesNotContain("jackson", "Feature");
        assertThat(calls).isEmpty();
    }

    private Outcome call(String... arguments) {
        Stream<String> start = Stream.of("call", "--port=" + server.getAddress().getPort());
        return Outcome.of(home, "", Stream.concat(start, Stream.of(arguments)).toArray(String[]::new));
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonNode request = new ObjectMapper().readTree(exchange.getRequestBody());
            String reply = switch (request.path("method").asText()) {
                case "tools/list" -> "{\"tools\": [{\"name\": \"tap\", \"inputSchema\": {\"type\": \"object\"}}]}";
                default -> {
                    calls.add(new Call(
                            exchange.getRequestURI().toString(),
                            exchange.getRequestHeaders().getFirst("Authorization"),
                            request.at("/params/arguments").toString()));
                    yield hangsUp ? "" : result;
                }
            };
            if (!reply.isEmpty()) {
                exchange.getResponseHeaders().add("Content-Type", "application/json");
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody()
                        .write("{\"jsonrpc\": \"2.0\", \"id\": %s, \"result\": %s}"
                                .formatted(request.get("id"), reply)
                                .getBytes(UTF_8));
            }
        }
    }
}
