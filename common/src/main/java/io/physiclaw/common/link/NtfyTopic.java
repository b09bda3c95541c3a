package io.physiclaw.common.link;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.ApiKey;
import io.physiclaw.common.settings.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A topic on an ntfy server that takes a token, so that only the owner can write to it. */
public record NtfyTopic(URI address, ApiKey token) {
    /** Marks our own messages. ntfy's apps show it as a picture. */
    static final String OUR_TAG = "robot";

    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** A connection that has died in silence is noticed no later. */
    private static final Duration LONGEST_SUBSCRIPTION = Duration.ofMinutes(2);

    private static final Duration STORED_WITHIN = Duration.ofSeconds(1);
    private static final int MOST_ASKS = 3;
    private static final HttpClient HTTP = Proxies.OF_THIS_PROCESS.newClient(TIMEOUT);
    private static final ObjectMapper JSON = new ObjectMapper();

    /** @param trusted false if a stranger could have written it */
    public record Message(String id, String text, boolean trusted) {}

    public static Optional<NtfyTopic> of(Settings.Owner owner) {
        return owner.ntfyToken().flatMap(token -> owner.webhook().map(address -> new NtfyTopic(address, token)));
    }

    /** Whether the server refuses both reading and writing without a token. The probe is too malformed to be published. */
    boolean isPrivate() throws IOException, InterruptedException {
        return isRefused(request("/auth").build())
                && isRefused(request("?priority=none")
                        .POST(HttpRequest.BodyPublishers.noBody())
                        .build());
    }

    /**
     * Passes on what others write, in order, and returns after some minutes. The stream only says when to ask, since it
     * may give a new message before older ones, and then again.
     *
     * @param since gives the id of the last message that was handled, or a time in seconds of the epoch
     */
    void listen(Supplier<String> since, Consumer<Message> listener) throws IOException, InterruptedException {
        try (Stream<String> lines = get("/json")) {
            CompletableFuture<?> end = CompletableFuture.runAsync(
                    lines::close,
                    CompletableFuture.delayedExecutor(LONGEST_SUBSCRIPTION.toSeconds(), TimeUnit.SECONDS));
            try {
                Set<String> passed = new HashSet<>();
                for (Iterator<String> each = lines.iterator(); each.hasNext(); ) {
                    JsonNode event = JSON.readTree(each.next());
                    if (event.path("event").asText().equals("open")) {
                        catchUp(since, listener, passed);
                    }
                    // A message is streamed before it is stored.
                    for (int tries = 0;
                            tries < MOST_ASKS
                                    && isOwners(event)
                                    && !passed.contains(event.path("id").asText());
                            tries++) {
                        Thread.sleep(tries * STORED_WITHIN.toMillis());
                        catchUp(since, listener, passed);
                    }
                }
            } catch (UncheckedIOException broken) {
                if (!end.isDone()) {
                    throw broken.getCause();
                }
            }
        }
    }

    String authorization() {
        return "Bearer " + token.forHeader();
    }

    /** Without any query. */
    String root() {
        return address.toString().replaceFirst("/?(\\?.*)?$", "");
    }

    private void catchUp(Supplier<String> since, Consumer<Message> listener, Set<String> passed)
            throws IOException, InterruptedException {
        List<JsonNode> events = new ArrayList<>();
        for (String line : get("/json?poll=1&since=" + since.get()).toList()) {
            events.add(JSON.readTree(line));
        }
        events.removeIf(event -> !isOwners(event));
        boolean trusted = !events.isEmpty() && isPrivate();
        for (JsonNode event : events) {
            listener.accept(new Message(
                    event.path("id").asText(), event.path("message").asText().strip(), trusted));
            passed.add(event.path("id").asText());
        }
    }

    private static boolean isOwners(JsonNode event) {
        return event.path("event").asText().equals("message")
                && event.path("tags")
                        .valueStream()
                        .noneMatch(tag -> tag.asText().equals(OUR_TAG));
    }

    private Stream<String> get(String path) throws IOException, InterruptedException {
        HttpResponse<Stream<String>> response = HTTP.send(
                request(path).header("Authorization", authorization()).build(), HttpResponse.BodyHandlers.ofLines());
        if (response.statusCode() != 200) {
            response.body().close();
            throw new Problem(
                    "ntfy answered %d. Check owner.webhook and owner.ntfy_token.".formatted(response.statusCode()));
        }
        return response.body();
    }

    private HttpRequest.Builder request(String path) {
        return Proxies.OF_THIS_PROCESS.newRequest(URI.create(root() + path)).timeout(TIMEOUT);
    }

    /** A server that is busy has said neither. */
    private static boolean isRefused(HttpRequest request) throws IOException, InterruptedException {
        int status = HTTP.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
        if (status == 429 || status >= 500) {
            throw new IOException("ntfy answered " + status);
        }
        return status == 401 || status == 403;
    }
}
