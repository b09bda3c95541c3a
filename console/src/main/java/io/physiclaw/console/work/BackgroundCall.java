package io.physiclaw.console.work;

import io.grpc.stub.StreamObserver;
import io.physiclaw.console.link.ServiceClient;
import java.util.ArrayList;
import java.util.List;

/** A call that goes on between requests, whether or not a browser is watching. */
public final class BackgroundCall<E> implements StreamObserver<E> {
    /** @param failure empty unless the call ended with an error */
    public record Snapshot<E>(List<E> events, boolean running, String failure) {
        /** The latest event while the call runs, which is the one that may await an answer. */
        public List<E> pending() {
            return running && !events.isEmpty() ? events.subList(events.size() - 1, events.size()) : List.of();
        }
    }

    private final ServiceClient service;
    private final Runnable whenEnded;
    private final List<E> events = new ArrayList<>();
    private boolean running = true;
    private String failure = "";

    BackgroundCall(ServiceClient service, Runnable whenEnded) {
        this.service = service;
        this.whenEnded = whenEnded;
    }

    synchronized Snapshot<E> snapshot() {
        return new Snapshot<>(List.copyOf(events), running, failure);
    }

    @Override
    public synchronized void onNext(E event) {
        events.add(event);
    }

    @Override
    public void onError(Throwable error) {
        end(service.explain(error));
    }

    @Override
    public void onCompleted() {
        end("");
    }

    private void end(String why) {
        whenEnded.run();
        synchronized (this) {
            running = false;
            failure = why;
        }
    }
}
