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
import java.util.stream.IntStream;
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
            assertThat(IntStream.range(0, 2000).anyMatch(count -> post(port, "Bearer wrong", "") == 429))
                    .isTrue();
            assertThat(post(port, port.authorization(), PING)).isEqualTo(200);
        } finally {
            port.close();
        }
    }

    private int post(McpPort port, String authorization, String body) {
        return http.sendAsync(
                        HttpRequest.newBuilder(URI.create(port.url()))
                                .header("Authorization", authorization)
                                .POST(HttpRequest.BodyPublishers.ofString(body))
                                .build(),
                        HttpResponse.BodyHandlers.discarding())
                .join()
                .statusCode();
    }
}
