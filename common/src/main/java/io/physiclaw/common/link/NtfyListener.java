package io.physiclaw.common.link;

import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Stays subscribed to a topic, on a thread of its own, until it is closed. */
public final class NtfyListener implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(NtfyListener.class.getName());
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(1);

    private final Thread thread;
    private volatile boolean closed;

    /** @param since is asked for the last message that was handled, or for a time */
    public NtfyListener(NtfyTopic topic, Supplier<String> since, Consumer<NtfyTopic.Message> listener) {
        thread = DaemonThreads.start("ntfy", () -> listen(topic, since, listener));
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
    }

    private void listen(NtfyTopic topic, Supplier<String> since, Consumer<NtfyTopic.Message> listener) {
        Duration pause = FIRST_PAUSE;
        try {
            while (!closed) {
                try {
                    topic.listen(since, message -> {
                        if (closed) {
                            throw new Problem("The service is stopping.");
                        }
                        listener.accept(message);
                    });
                    pause = FIRST_PAUSE;
                } catch (IOException | RuntimeException e) {
                    // An exception's own words may hold the address, which is a secret.
                    String why =
                            e instanceof Problem ? e.getMessage() : e.getClass().getSimpleName();
                    LOG.log(
                            pause.equals(FIRST_PAUSE) && !closed ? Level.WARNING : Level.DEBUG,
                            "The owner's topic is not heard: " + why);
                    pause = Duration.ofMillis(Math.min(2 * pause.toMillis(), LONGEST_PAUSE.toMillis()));
                }
                Thread.sleep(pause.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
