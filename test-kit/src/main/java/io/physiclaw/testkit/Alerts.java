package io.physiclaw.testkit;

import com.google.protobuf.Empty;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.link.Credential;
import io.physiclaw.proto.tools.PhoneEvent;
import io.physiclaw.proto.tools.ToolsGrpc;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** Listens, as the agent does, for what would wake it. */
public final class Alerts implements AutoCloseable, StreamObserver<PhoneEvent> {
    private final ManagedChannel channel;
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private volatile Optional<Throwable> failure = Optional.empty();

    public Alerts(Installation installation) {
        channel = installation.openOrchestrator(Credential.Link.TOOLS);
        ToolsGrpc.newStub(channel).watch(Empty.getDefaultInstance(), this);
    }

    public List<String> heard() {
        if (failure.isPresent()) {
            throw new IllegalStateException("The watch has ended.", failure.get());
        }
        return List.copyOf(heard);
    }

    @Override
    public void onNext(PhoneEvent event) {
        if (event.hasAlert()) {
            heard.add(event.getAlert().getCause());
        }
    }

    @Override
    public void onError(Throwable cause) {
        failure = Optional.of(cause);
    }

    @Override
    public void onCompleted() {
        onError(Status.UNAVAILABLE.asException());
    }

    @Override
    public void close() {
        channel.shutdownNow();
    }
}
