package io.physiclaw.simulator.chromium;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;

/** Chromium's DevTools protocol over a pair of pipes, on which a zero byte ends each message. */
final class DevTools {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int PATIENCE_S = 90;

    private final OutputStream commands;
    private final AtomicInteger ids = new AtomicInteger();
    private final Map<Integer, CompletableFuture<JsonNode>> awaited = new ConcurrentHashMap<>();
    private final Map<String, BiConsumer<String, JsonNode>> listeners = new ConcurrentHashMap<>();

    DevTools(InputStream messages, OutputStream commands) {
        this.commands = commands;
        DaemonThreads.named("devtools").newThread(() -> read(messages)).start();
    }

    /** @param listener takes each event's method and parameters, and must not wait for an answer */
    void listen(String session, BiConsumer<String, JsonNode> listener) {
        listeners.put(session, listener);
    }

    void forget(String session) {
        listeners.remove(session);
    }

    /** @param session empty for the browser itself */
    JsonNode ask(String session, String method, Map<String, ?> parameters) {
        int id = ids.incrementAndGet();
        var answer = new CompletableFuture<JsonNode>();
        awaited.put(id, answer);
        try {
            write(id, session, method, parameters);
            JsonNode reply = answer.orTimeout(PATIENCE_S, TimeUnit.SECONDS).join();
            if (reply.has("error")) {
                throw new Problem("Chromium refused %s: %s".formatted(method, reply.at("/error/message")));
            }
            return reply.path("result");
        } catch (IOException | CompletionException e) {
            throw new Problem(
                    "Chromium did not answer %s. Check that `chromium --headless` runs.".formatted(method), e);
        } finally {
            awaited.remove(id);
        }
    }

    /** For a command whose answer does not matter. */
    void send(String session, String method, Map<String, ?> parameters) {
        try {
            write(ids.incrementAndGet(), session, method, parameters);
        } catch (IOException ended) {
            // The next question says so.
        }
    }

    private synchronized void write(int id, String session, String method, Map<String, ?> parameters)
            throws IOException {
        ObjectNode command = JSON.createObjectNode().put("id", id).put("method", method);
        if (!session.isEmpty()) {
            command.put("sessionId", session);
        }
        commands.write(JSON.writeValueAsBytes(command.putPOJO("params", parameters)));
        commands.write(0);
        commands.flush();
    }

    private void read(InputStream messages) {
        var ended = new IOException("Chromium has ended");
        try (messages) {
            var message = new ByteArrayOutputStream();
            byte[] chunk = new byte[1 << 16];
            for (int length = messages.read(chunk); length >= 0; length = messages.read(chunk)) {
                int from = 0;
                for (int at = 0; at < length; at++) {
                    if (chunk[at] == 0) {
                        message.write(chunk, from, at - from);
                        deliver(JSON.readTree(message.toByteArray()));
                        message.reset();
                        from = at + 1;
                    }
                }
                message.write(chunk, from, length - from);
            }
        } catch (IOException e) {
            ended.addSuppressed(e);
        }
        awaited.values().forEach(answer -> answer.completeExceptionally(ended));
    }

    private void deliver(JsonNode message) {
        if (message.has("id")) {
            Optional.ofNullable(awaited.get(message.get("id").asInt())).ifPresent(answer -> answer.complete(message));
        } else {
            Optional.ofNullable(listeners.get(message.path("sessionId").asText()))
                    .ifPresent(
                            listener -> listener.accept(message.path("method").asText(), message.path("params")));
        }
    }
}
