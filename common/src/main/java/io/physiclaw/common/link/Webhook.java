package io.physiclaw.common.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import java.lang.System.Logger.Level;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;

/** Tells the owner something, as ntfy takes it: the message is the body of a POST, and its title a query parameter. */
public final class Webhook {
    private static final System.Logger LOG = System.getLogger(Webhook.class.getName());
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** ntfy turns a message of over 4 kB into an attachment. */
    private static final int LONGEST_MESSAGE = 1000;

    private final Optional<URI> address;
    private final HttpClient client = Proxies.OF_THIS_PROCESS.newClient(PATIENCE);

    public Webhook(Optional<URI> address) {
        this.address = address;
    }

    /** Returns at once. A failure is logged, without the address, which is the topic's only secret. */
    public void send(String title, String message) {
        address.ifPresent(uri -> {
            String query = (uri.getRawQuery() == null ? "?" : "&") + "title=" + URLEncoder.encode(title, UTF_8);
            var request = Proxies.OF_THIS_PROCESS
                    .newRequest(URI.create(uri + query))
                    .timeout(PATIENCE)
                    .header("Content-Type", "text/plain; charset=utf-8")
                    .POST(HttpRequest.BodyPublishers.ofString(Ascii.truncate(message, LONGEST_MESSAGE, "…")))
                    .build();
            var unused = client.sendAsync(request, HttpResponse.BodyHandlers.discarding())
                    .whenComplete((response, failure) -> {
                        if (failure != null || response.statusCode() >= 300) {
                            LOG.log(
                                    Level.WARNING,
                                    "The owner was not told \"%s\": owner.webhook %s."
                                            .formatted(
                                                    title,
                                                    failure == null
                                                            ? "answered " + response.statusCode()
                                                            : "could not be reached"));
                        }
                    });
        });
    }
}
