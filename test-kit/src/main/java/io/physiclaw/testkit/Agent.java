package io.physiclaw.testkit;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.physiclaw.common.Problem;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** One MCP session. */
public final class Agent implements AutoCloseable {
    private final McpSyncClient client;

    Agent(String server) {
        this(McpClient.sync(HttpClientStreamableHttpTransport.builder(server).build()));
    }

    public Agent(McpClient.SyncSpec specification) {
        client = specification
                .requestTimeout(Duration.ofSeconds(60))
                .initializationTimeout(Duration.ofSeconds(60))
                .build();
        client.initialize();
    }

    public Result call(String tool, Map<String, Object> arguments) {
        McpSchema.CallToolResult result = client.callTool(
                McpSchema.CallToolRequest.builder(tool).arguments(arguments).build());
        return new Result(
                result.content(),
                Boolean.TRUE.equals(result.isError()),
                Optional.ofNullable(result.meta())
                        .map(meta -> meta.get("physiclaw/failure"))
                        .map(kind -> Problem.Kind.valueOf(kind.toString().toUpperCase(Locale.ROOT))));
    }

    public Result call(String tool) {
        return call(tool, Map.of());
    }

    public Result call(String tool, Box target) {
        return call(tool, Map.of("bbox", target.edges()));
    }

    @Override
    public void close() {
        client.close();
    }
}
