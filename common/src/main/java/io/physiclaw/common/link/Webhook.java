package io.physiclaw.common.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.google.common.base.Ascii;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Settings;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Sends the owner a notification in ntfy's form: the message is a POST's body, and the title a query parameter. */
public final class Webhook {
    private static final System.Logger LOG = System.getLogger(Webhook.class.getName());
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** ntfy turns a message of over 4 kB into an attachment. */
    private static final int LONGEST_MESSAGE = 1000;

    private final Supplier<Optional<Recipient>> recipient;
    private final HttpClient client = Proxies.OF_THIS_PROCESS.newClient(TIMEOUT);
    private final Executor sender = DaemonThreads.pool("webhook");

    /** @param reply what pressing it writes to the topic */
    public record Button(String label, String reply) {}

    private record Recipient(URI address, Optional<NtfyTopic> topic) {}

    private interface Delivery {
        /** Returns the HTTP status. */
        int make(Recipient to) throws IOException, InterruptedException;
    }

    public Webhook(Optional<URI> address) {
        this(() -> address.map(uri -> new Recipient(uri, Optional.empty())));
    }

    private Webhook(Supplier<Optional<Recipient>> recipient) {
        this.recipient = recipient;
    }

    /** Each message goes where the settings say at that moment. */
    public static Webhook of(Supplier<Settings> settings) {
        return new Webhook(() -> {
            Settings.Owner owner = settings.get().owner();
            return owner.webhook().map(address -> new Recipient(address, NtfyTopic.of(owner)));
        });
    }

    /** Waits for the answer, and fails with what went wrong. */
    public void test(String title, String message) {
        Recipient to = recipient.get().orElseThrow(() -> new Problem("No address for notifications is saved."));
        attempt(plain(title, message), to).ifPresent(why -> {
            throw new Problem(why);
        });
    }

    /** Returns at once. A failure is logged, without the address, which may be the topic's only secret. */
    public void send(String title, String message) {
        deliver(title, plain(title, message));
    }

    /** The picture and the buttons, which carry the token, go only to a topic that strangers cannot read. */
    public void ask(String title, String message, byte[] jpeg, List<Button> buttons) {
        deliver(title, to -> {
            Optional<NtfyTopic> topic = to.topic();
            Map<String, String> query = new HashMap<>(Map.of("title", title));
            if (topic.isPresent() && topic.get().isPrivate()) {
                query.put("actions", actions(topic.get(), buttons));
                Map<String, String> withPicture = new HashMap<>(query);
                withPicture.putAll(Map.of("filename", "screen.jpg", "message", new String(bodyOf(message), UTF_8)));
                // A server takes attachments only if it is set up to.
                if (jpeg.length > 0 && post(to, withPicture, jpeg) == 200) {
                    return 200;
                }
            }
            return post(to, query, bodyOf(message));
        });
    }

    private Delivery plain(String title, String message) {
        return to -> post(to, Map.of("title", title), bodyOf(message));
    }

    private void deliver(String title, Delivery delivery) {
        recipient
                .get()
                .ifPresent(to -> sender.execute(() -> attempt(delivery, to).ifPresent(why -> warn(title, why))));
    }

    private static Optional<String> attempt(Delivery delivery, Recipient to) {
        try {
            int status = delivery.make(to);
            return status < 300
                    ? Optional.empty()
                    : Optional.of(
                            "The server for notifications answered %d. Check its address and token.".formatted(status));
        } catch (IOException | Problem e) {
            return Optional.of("The server for notifications cannot be reached.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Optional.of("The service is stopping.");
        }
    }

    private int post(Recipient to, Map<String, String> parameters, byte[] body)
            throws IOException, InterruptedException {
        URI uri = to.address();
        String query = parameters.entrySet().stream()
                .map(each -> each.getKey() + "=" + URLEncoder.encode(each.getValue(), UTF_8))
                .collect(joining("&", uri.getRawQuery() == null ? "?" : "&", ""));
        var request = Proxies.OF_THIS_PROCESS
                .newRequest(URI.create(uri + query))
                .timeout(TIMEOUT)
                .header("Content-Type", parameters.containsKey("filename") ? "image/jpeg" : "text/plain; charset=utf-8")
                .POST(HttpRequest.BodyPublishers.ofByteArray(body));
        to.topic()
                .ifPresent(ntfy ->
                        request.header("Authorization", ntfy.authorization()).header("Tags", NtfyTopic.OUR_TAG));
        return client.send(request.build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    private static String actions(NtfyTopic topic, List<Button> buttons) {
        ArrayNode actions = JsonNodeFactory.instance.arrayNode();
        buttons.forEach(button -> actions.addObject()
                .put("action", "http")
                .put("label", button.label())
                .put("url", topic.root())
                .put("body", button.reply())
                .put("clear", true)
                .putObject("headers")
                .put("Authorization", topic.authorization()));
        return actions.toString();
    }

    private static byte[] bodyOf(String message) {
        return Ascii.truncate(message, LONGEST_MESSAGE, "…").getBytes(UTF_8);
    }

    private static void warn(String title, String why) {
        LOG.log(Level.WARNING, "The owner was not told \"%s\". %s".formatted(title, why));
    }
}
