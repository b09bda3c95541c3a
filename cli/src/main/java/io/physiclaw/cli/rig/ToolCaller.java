package io.physiclaw.cli.rig;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.physiclaw.common.Problem;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;

/** Calls one tool, once, as any MCP client would. */
public record ToolCaller(McpEndpoint endpoint) {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    public ToolResult call(String tool, Map<String, Object> arguments) {
        McpSyncClient client = client();
        try {
            List<McpSchema.Tool> tools = connect(client);
            if (tools.stream().noneMatch(known -> known.name().equals(tool))) {
                throw new Problem("There is no tool \"%s\". The tools are: %s."
                        .formatted(
                                tool, tools.stream().map(McpSchema.Tool::name).collect(joining(", "))));
            }
            return new ToolResult(call(
                    client, CallToolRequest.builder(tool).arguments(arguments).build()));
        } finally {
            client.closeGracefully();
        }
    }

    private McpSyncClient client() {
        URI address = endpoint.address();
        var request = HttpRequest.newBuilder();
        endpoint.token().ifPresent(token -> request.header("Authorization", token.authorizationHeader()));
        var transport = HttpClientStreamableHttpTransport.builder(
                        address.resolve("/").toString())
                .endpoint(address.getPath() + "?caller=cli")
                .customizeClient(http -> http.proxy(HttpClient.Builder.NO_PROXY))
                .requestBuilder(request)
                .resumableStreams(false)
                .build();
        return McpClient.sync(transport)
                .clientInfo(
                        McpSchema.Implementation.builder("physiclaw-cli", "1").build())
                .requestTimeout(TIMEOUT)
                .build();
    }

    private List<McpSchema.Tool> connect(McpSyncClient client) {
        try {
            client.initialize();
            return client.listTools().tools();
        } catch (RuntimeException e) {
            if (Throwables.getCausalChain(e).stream().anyMatch(ConnectException.class::isInstance)) {
                throw new Problem(Rig.noServer(endpoint.port()), e);
            }
            throw new Problem(
                    "%s does not accept this client (%s). Check --port, and that PHYSICLAW_HOME is the server's."
                            .formatted(endpoint.address(), cause(e)),
                    e);
        }
    }

    private static CallToolResult call(McpSyncClient client, CallToolRequest request) {
        try {
            return client.callTool(request);
        } catch (McpError e) {
            throw new Problem("The server refused %s: %s".formatted(request.name(), cause(e)), e);
        } catch (RuntimeException e) {
            throw new Problem(
                    "No result came for %s (%s). It may have run all the same: peek before you repeat it."
                            .formatted(request.name(), cause(e)),
                    e);
        }
    }

    private static String cause(RuntimeException failure) {
        Throwable root = Throwables.getRootCause(failure);
        return root instanceof TimeoutException
                ? "timed out"
                : Ascii.truncate(String.valueOf(root.getMessage()).replaceAll("\\s+", " "), 160, "...");
    }
}
