package io.physiclaw.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import io.modelcontextprotocol.modern.McpHttp.Headers;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import io.physiclaw.common.Problem;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * The command's link to the server's MCP. It speaks revision 2026-07-28, so there is no session for a restart to lose, and
 * each request is one POST, which nothing sends again.
 */
public final class Upstream {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration TOOL_CALL_TIMEOUT = Duration.ofSeconds(55);
    private static final Duration SHORT_TIMEOUT = Duration.ofSeconds(5);
    private static final int LONGEST_QUOTE = 160;

    /** What became of a request. */
    sealed interface Outcome {}

    /** @param response holds a result or an error */
    record Answered(ObjectNode response) implements Outcome {}

    record Unanswered(String reason, boolean mayHaveRun) implements Outcome {
        String ofToolCall() {
            return reason
                    + (mayHaveRun
                            ? " The tool may have run all the same: peek before you repeat it."
                            : " Nothing was touched.");
        }
    }

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(SHORT_TIMEOUT)
            .build();

    private final String caller;

    private final Supplier<ServerAddress> server;

    /** @param server is asked for each request, since a restart may bring another address or token */
    public Upstream(Supplier<ServerAddress> server, String caller) {
        this.server = server;
        this.caller = caller;
    }

    /** Cancelling the future closes the connection, which is how that revision cancels a request. */
    CompletableFuture<Outcome> send(String method, JsonNode params) {
        ServerAddress address;
        try {
            address = server.get();
        } catch (Problem problem) {
            return CompletableFuture.completedFuture(new Unanswered(problem.getMessage(), false));
        }
        return http.sendAsync(post(address, method, params), HttpResponse.BodyHandlers.ofString())
                .handle((response, failure) -> failure == null ? read(address, response) : explain(address, failure));
    }

    private HttpRequest post(ServerAddress address, String method, JsonNode given) {
        ObjectNode params = given instanceof ObjectNode object ? object.deepCopy() : JSON.createObjectNode();
        if (!BridgeMessages.isStateless(params)) {
            params.putObject("_meta")
                    .put(MetaKeys.PROTOCOL_VERSION, McpSchema.LATEST_PROTOCOL_VERSION)
                    .putObject(MetaKeys.CLIENT_CAPABILITIES);
        }
        String version = params.path("_meta").path(MetaKeys.PROTOCOL_VERSION).asText();
        ObjectNode body = BridgeMessages.notification(method).put("id", 1).set("params", params);
        var request = HttpRequest.newBuilder(address.forCaller(caller).url())
                .timeout(method.equals(McpSchema.METHOD_TOOLS_CALL) ? TOOL_CALL_TIMEOUT : SHORT_TIMEOUT)
                .header(Headers.CONTENT_TYPE, "application/json")
                .header(Headers.ACCEPT, "application/json, text/event-stream")
                .header(Headers.MCP_PROTOCOL_VERSION, headerValue(version))
                .header(Headers.MCP_METHOD, method)
                .POST(HttpRequest.BodyPublishers.ofString(body.toString()));
        if (params.has("name")) {
            request.header(Headers.MCP_NAME, headerValue(params.get("name").asText()));
        }
        address.authorization().ifPresent(value -> request.header("Authorization", value));
        return request.build();
    }

    private static String headerValue(String text) {
        return text.matches("[\\w.-]+")
                ? text
                : Headers.BASE64_VALUE_PREFIX
                        + Base64.getEncoder().encodeToString(text.getBytes(UTF_8))
                        + Headers.BASE64_VALUE_SUFFIX;
    }

    private static Outcome read(ServerAddress address, HttpResponse<String> response) {
        if (parse(response.body()) instanceof ObjectNode message
                && (message.path("result").isObject()
                        || message.at("/error/code").isInt())) {
            return new Answered(message);
        }
        int status = response.statusCode();
        String excerpt = Ascii.truncate(response.body().replaceAll("\\s+", " ").strip(), LONGEST_QUOTE, "...");
        String remedy = status == 401
                ? "Check that PHYSICLAW_HOME is the server's, or give the bridge its token in --token-file."
                : "Check that this is the address of a PhysiClaw server.";
        boolean refused = status / 100 == 4 || status == 503;
        return new Unanswered("%s answered %d (%s). %s".formatted(address, status, excerpt, remedy), !refused);
    }

    private static JsonNode parse(String body) {
        try {
            return JSON.readTree(body);
        } catch (JsonProcessingException notMcp) {
            return JSON.missingNode();
        }
    }

    private static Outcome explain(ServerAddress address, Throwable failure) {
        boolean neverSent = Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException);
        return neverSent
                ? new Unanswered(
                        "No PhysiClaw server answers at %s. Its owner must start it, with `physiclaw` or `physiclaw demo`."
                                .formatted(address),
                        false)
                : new Unanswered("The server at %s stopped answering.".formatted(address), true);
    }
}
