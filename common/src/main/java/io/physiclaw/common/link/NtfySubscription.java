package io.physiclaw.common.link;

import io.physiclaw.common.settings.Settings;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Listens to whichever topic the settings name, if any. */
public final class NtfySubscription implements AutoCloseable {
    private final Supplier<Settings> settings;
    private final Function<NtfyTopic, NtfyListener> listening;
    private Optional<NtfyTopic> topic = Optional.empty();
    private Optional<NtfyListener> listener = Optional.empty();
    private boolean closed;

    public NtfySubscription(Supplier<Settings> settings, Function<NtfyTopic, NtfyListener> listening) {
        this.settings = settings;
        this.listening = listening;
    }

    /** To be called every few seconds. */
    public synchronized void followSettings() {
        Optional<NtfyTopic> wanted = NtfyTopic.of(settings.get().owner());
        if (!closed && !wanted.equals(topic)) {
            listener.ifPresent(NtfyListener::close);
            listener = wanted.map(listening);
            topic = wanted;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        listener.ifPresent(NtfyListener::close);
    }
}
