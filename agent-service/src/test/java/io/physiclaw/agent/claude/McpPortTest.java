package io.physiclaw.agent.claude;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class McpPortTest {
    private static final String PING = "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"ping\"}";

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @Test
    void refusesALargeBodyAndAStrangersFloodButServesTheCommand() throws IOException {
        var json = new JacksonMcpJsonMapper(new ObjectMapper());
        var port = new McpPort(json);
        try {
            McpServer.sync(port).jsonMapper(json).serverInfo("test", "1").build();

            assertThat(post(port, port.authorization(), PING + " ".repeat(1 << 20)))
                    .isEqualTo(413);
            assertThat(IntStream.range(0, 100)
                            .anyMatch(burst -> strangersBurst(port).contains(429)))
                    .isTrue();
            assertThat(post(port, port.authorization(), PING)).isEqualTo(200);
        } finally {
            port.close();
        }
    }

    private List<Integer> strangersBurst(McpPort port) {
        return Stream.generate(() -> send(port, "Bearer wrong", "")).limit(40).toList().stream()
                .map(CompletableFuture::join)
                .toList();
    }

    private int post(McpPort port, String authorization, String body) {
        return send(port, authorization, body).join();
    }

    private CompletableFuture<Integer> send(McpPort port, String authorization, String body) {
        return http.sendAsync(
                        HttpRequest.newBuilder(URI.create(port.url()))
                                .header("Authorization", authorization)
                                .POST(HttpRequest.BodyPublishers.ofString(body))
                                .build(),
                        HttpResponse.BodyHandlers.discarding())
                .thenApply(HttpResponse::statusCode);
    }
}
