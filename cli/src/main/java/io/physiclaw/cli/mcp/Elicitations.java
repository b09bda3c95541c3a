package io.physiclaw.cli.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Passes the server's question to a client that has a session. The server answers a call with the question and expects
 * the call again, whereas such a client expects a request of its own.
 */
final class Elicitations {
    /** The call must still end before the client gives it up. */
    private static final int TIMEOUT_SECONDS = 30;

    private final Map<String, CompletableFuture<JsonNode>> open = new ConcurrentHashMap<>();
    private final Consumer<ObjectNode> client;
    private volatile JsonNode capability = JsonNodeFactory.instance.missingNode();

    Elicitations(Consumer<ObjectNode> client) {
        this.client = client;
    }

    void recordCapability(JsonNode initialize) {
        capability = initialize.at("/capabilities/elicitation");
    }

    /** The call's parameters, with the client's capability to ask its user. Only a call's first round states it. */
    JsonNode withCapability(JsonNode params) {
        if (BridgeMessages.isStateless(params) || !capability.isObject() || !(params instanceof ObjectNode given)) {
            return params;
        }
        ObjectNode call = given.deepCopy();
        call.putObject("_meta")
                .put(MetaKeys.PROTOCOL_VERSION, McpSchema.LATEST_PROTOCOL_VERSION)
                .putObject(MetaKeys.CLIENT_CAPABILITIES)
                .set("elicitation", capability);
        return call;
    }

    /** Empty unless the outcome is a question that the bridge must ask. Gives the parameters of the next round. */
    Optional<CompletableFuture<JsonNode>> ask(JsonNode params, Upstream.Outcome outcome) {
        if (BridgeMessages.isStateless(params) || !(outcome instanceof Upstream.Answered answered)) {
            return Optional.empty();
        }
        JsonNode result = answered.response().path("result");
        return result.path("inputRequests").propertyStream().findFirst().map(question -> {
            String id = UUID.randomUUID().toString();
            var answer = new CompletableFuture<JsonNode>();
            open.put(id, answer);
            var unused = answer.thenRun(() -> open.remove(id));
            client.accept(BridgeMessages.notification(
                            question.getValue().path("method").asText())
                    .put("id", id)
                    .set("params", question.getValue().path("params")));
            return answer.completeOnTimeout(unanswered(), TIMEOUT_SECONDS, TimeUnit.SECONDS)
                    .thenApply(given -> {
                        ObjectNode again = params.deepCopy();
                        again.set("requestState", result.path("requestState"));
                        again.putObject("inputResponses").set(question.getKey(), given);
                        return again;
                    });
        });
    }

    /** One that comes too late is dropped. */
    void receive(JsonNode response) {
        Optional.ofNullable(open.get(response.path("id").asText()))
                .ifPresent(answer ->
                        answer.complete(response.path("result").isObject() ? response.get("result") : unanswered()));
    }

    private static JsonNode unanswered() {
        return JsonNodeFactory.instance.objectNode().put("action", "cancel");
    }
}
