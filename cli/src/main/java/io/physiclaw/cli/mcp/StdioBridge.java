package io.physiclaw.cli.mcp;

import static io.modelcontextprotocol.modern.McpSchema.METHOD_INITIALIZE;
import static io.modelcontextprotocol.modern.McpSchema.METHOD_NOTIFICATION_CANCELLED;
import static io.modelcontextprotocol.modern.McpSchema.METHOD_NOTIFICATION_TOOLS_LIST_CHANGED;
import static io.modelcontextprotocol.modern.McpSchema.METHOD_SERVER_DISCOVER;
import static io.modelcontextprotocol.modern.McpSchema.METHOD_TOOLS_CALL;
import static io.modelcontextprotocol.modern.McpSchema.METHOD_TOOLS_LIST;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.physiclaw.cli.terminal.Terminal;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Serves MCP on standard input and output, in any revision, by passing each request to the server. It does not use the
 * SDK's stdio server, which for revisions with sessions ignores cancellations.
 */
public final class StdioBridge {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int POLL_SECONDS = 1;

    private final Map<JsonNode, CompletableFuture<?>> inFlight = new ConcurrentHashMap<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private final AtomicBoolean toolListIsStale = new AtomicBoolean();
    private final Elicitations elicitations = new Elicitations(this::write);
    private final Upstream server;
    private final DescriptionCache descriptions;
    private final Terminal client;

    /** @param cache where the server's descriptions are kept */
    public StdioBridge(Upstream server, Path cache, Terminal client) {
        this.server = server;
        this.client = client;
        descriptions = new DescriptionCache(cache, client);
    }

    /** Returns when the input ends. Whatever is then under way is cancelled, since nobody is left to see its result. */
    public void run() {
        var unused =
                timer.scheduleWithFixedDelay(this::announceToolsIfStale, POLL_SECONDS, POLL_SECONDS, TimeUnit.SECONDS);
        try {
            client.in().lines().filter(line -> !line.isBlank()).forEach(this::receive);
        } finally {
            timer.shutdownNow();
            inFlight.keySet().forEach(this::cancel);
        }
    }

    private void receive(String line) {
        JsonNode message;
        try {
            message = JSON.readTree(line);
        } catch (JsonProcessingException e) {
            reply(
                    JSON.nullNode(),
                    BridgeMessages.error(ErrorCodes.PARSE_ERROR, "Each line must be one JSON-RPC message."));
            return;
        }
        String method = message.path("method").asText();
        JsonNode id = message.path("id");
        JsonNode params = message.path("params");
        if (method.isEmpty() && !id.isMissingNode() && (message.has("result") || message.has("error"))) {
            elicitations.receive(message);
        } else if (method.isEmpty()) {
            reply(
                    id.isMissingNode() ? JSON.nullNode() : id,
                    BridgeMessages.error(ErrorCodes.INVALID_REQUEST, "Send one request or notification a line."));
        } else if (method.equals(METHOD_NOTIFICATION_CANCELLED)) {
            cancel(params.path("requestId"));
        } else if (inFlight.containsKey(id)) {
            reply(id, BridgeMessages.error(ErrorCodes.INVALID_REQUEST, "A request with this id is still under way."));
        } else if (!id.isMissingNode()) {
            answer(id, method, params);
        }
    }

    private void answer(JsonNode id, String method, JsonNode params) {
        switch (method) {
            case "ping" -> reply(id, BridgeMessages.emptyResult());
            case METHOD_INITIALIZE -> {
                elicitations.recordCapability(params);
                relay(id, METHOD_SERVER_DISCOVER, JSON.missingNode(), outcome -> initialize(params, outcome));
            }
            case METHOD_SERVER_DISCOVER -> relay(id, method, params, outcome -> descriptions.respond(method, outcome));
            case METHOD_TOOLS_LIST -> relay(id, method, params, outcome -> toolList(params, outcome));
            case METHOD_TOOLS_CALL -> callTool(id, params, elicitations.withCapability(params));
            default -> reply(id, BridgeMessages.error(ErrorCodes.METHOD_NOT_FOUND, "Method not found: " + method));
        }
    }

    private void relay(JsonNode id, String method, JsonNode params, Function<Upstream.Outcome, ObjectNode> respond) {
        await(id, server.send(method, params), outcome -> respond(id, params, respond.apply(outcome)));
    }

    /** @param round the parameters as they are sent */
    private void callTool(JsonNode id, JsonNode params, JsonNode round) {
        await(
                id,
                server.send(METHOD_TOOLS_CALL, round),
                outcome -> elicitations
                        .ask(params, outcome)
                        .ifPresentOrElse(
                                answered -> await(id, answered, next -> callTool(id, params, next)),
                                () -> respond(id, params, toolResult(params, outcome))));
    }

    /** Goes on unless the request is cancelled meanwhile. It stays under way from one step to the next. */
    private <T> void await(JsonNode id, CompletableFuture<T> step, Consumer<T> next) {
        inFlight.put(id, step);
        var unused = step.thenAccept(value -> {
            synchronized (inFlight) {
                if (inFlight.remove(id, step)) {
                    next.accept(value);
                }
            }
        });
    }

    private void respond(JsonNode id, JsonNode params, ObjectNode response) {
        reply(id, BridgeMessages.isStateless(params) ? response : BridgeMessages.forSession(response));
    }

    private void cancel(JsonNode id) {
        synchronized (inFlight) {
            Optional.ofNullable(inFlight.remove(id)).ifPresent(sent -> sent.cancel(true));
        }
    }

    /** Succeeds without a server too: after a failure here, a client would not come back. */
    private ObjectNode initialize(JsonNode params, Upstream.Outcome discovery) {
        return BridgeMessages.initializeResult(
                params.path("protocolVersion").asText(),
                descriptions.respond(METHOD_SERVER_DISCOVER, discovery).path("result"));
    }

    private ObjectNode toolList(JsonNode params, Upstream.Outcome outcome) {
        // A stateless client takes no unasked notification, and is told to keep no list.
        toolListIsStale.set(outcome instanceof Upstream.Unanswered && !BridgeMessages.isStateless(params));
        return descriptions.respond(METHOD_TOOLS_LIST, outcome);
    }

    private static ObjectNode toolResult(JsonNode params, Upstream.Outcome outcome) {
        if (outcome instanceof Upstream.Unanswered unanswered) {
            return BridgeMessages.toolFailure(params.path("name").asText(), unanswered.ofToolCall());
        }
        return ((Upstream.Answered) outcome).response();
    }

    private void announceToolsIfStale() {
        if (toolListIsStale.get()
                && server.send(METHOD_SERVER_DISCOVER, JSON.missingNode()).join() instanceof Upstream.Answered
                && toolListIsStale.getAndSet(false)) {
            write(BridgeMessages.notification(METHOD_NOTIFICATION_TOOLS_LIST_CHANGED));
        }
    }

    private void reply(JsonNode id, ObjectNode response) {
        write(response.set("id", id));
    }

    private void write(ObjectNode message) {
        client.out().print(message + "\n");
        client.out().flush();
    }
}
