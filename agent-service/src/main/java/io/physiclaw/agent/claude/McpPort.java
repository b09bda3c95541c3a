package io.physiclaw.agent.claude;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.RateLimit;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import reactor.core.publisher.Mono;

/** Serves stateless MCP on a loopback port, behind a new token. The SDK's own transports would need servlets. */
final class McpPort implements McpStatelessServerTransport {
    private static final String PATH = "/mcp";
    private static final int LARGEST_BODY_BYTES = 1 << 20;

    static {
        // In seconds. The JDK's server would otherwise keep a thread for a stalled request for good.
        System.setProperty("sun.net.httpserver.maxReqTime", "10");
    }

    private final McpJsonMapper json;
    private final Credential token = Credential.temporary();
    private final RateLimit rate = RateLimit.forHttp();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    McpPort(McpJsonMapper json) throws IOException {
        this.json = json;
        server.setExecutor(threads);
        server.start();
    }

    String url() {
        return "http://%s:%d%s".formatted(Loopback.HOST, server.getAddress().getPort(), PATH);
    }

    String authorization() {
        return token.authorizationHeader();
    }

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
        server.createContext(PATH, exchange -> serve(exchange, handler));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.fromRunnable(this::close);
    }

    private void serve(HttpExchange exchange, McpStatelessServerHandler handler) throws IOException {
        try (exchange) {
            Headers headers = exchange.getRequestHeaders();
            boolean known = token.authorizes(headers.getFirst("Authorization")) && !headers.containsKey("Origin");
            if (!rate.admits(Loopback.HOST, known)) {
                exchange.sendResponseHeaders(RateLimit.HTTP_STATUS, -1);
            } else if (!known) {
                exchange.sendResponseHeaders(403, -1);
            } else if (!exchange.getRequestMethod().equals("POST")) {
                exchange.sendResponseHeaders(405, -1);
            } else {
                answer(exchange, handler);
            }
        }
    }

    private void answer(HttpExchange exchange, McpStatelessServerHandler handler) throws IOException {
        byte[] message = exchange.getRequestBody().readNBytes(LARGEST_BODY_BYTES + 1);
        if (message.length > LARGEST_BODY_BYTES) {
            exchange.sendResponseHeaders(413, -1);
        } else if (McpSchema.deserializeJsonRpcMessage(json, new String(message, UTF_8))
                instanceof McpSchema.JSONRPCRequest request) {
            byte[] body = json.writeValueAsBytes(
                    handler.handleRequest(McpTransportContext.EMPTY, request).block());
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        } else {
            exchange.sendResponseHeaders(202, -1);
        }
    }
}
