package io.physiclaw.orchestrator.session;

import io.physiclaw.proto.tools.PhoneEvent;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Passes events to whoever is listening. */
public final class PhoneEvents {
    private final List<Consumer<PhoneEvent>> listeners = new CopyOnWriteArrayList<>();

    /** Returns what ends the listening. */
    public Runnable listen(Consumer<PhoneEvent> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    public synchronized void send(PhoneEvent event) {
        listeners.forEach(listener -> listener.accept(event));
    }

    void sendBanner(List<String> lines) {
        send(PhoneEvent.newBuilder()
                .setBanner(PhoneEvent.Banner.newBuilder().addAllLines(lines))
                .build());
    }

    void sendAlert(String cause, List<String> lines) {
        send(PhoneEvent.newBuilder()
                .setAlert(PhoneEvent.Alert.newBuilder().addAllLines(lines).setCause(cause))
                .build());
    }

    boolean areHeard() {
        return !listeners.isEmpty();
    }
}
