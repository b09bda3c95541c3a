package io.physiclaw.common.link;

import io.grpc.ForwardingServerCall.SimpleForwardingServerCall;
import io.grpc.ForwardingServerCallListener.SimpleForwardingServerCallListener;
import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.Status;

/**
 * A served call that sends nothing once its caller has cancelled it. Quarkus would write to the dead stream, and that
 * closes the connection under every other call on it.
 */
final class AbandonableCall<Q, A> extends SimpleForwardingServerCall<Q, A> {
    private volatile boolean abandoned;

    AbandonableCall(ServerCall<Q, A> call) {
        super(call);
    }

    ServerCall.Listener<Q> start(ServerCallHandler<Q, A> handler, Metadata headers) {
        return new SimpleForwardingServerCallListener<>(handler.startCall(this, headers)) {
            @Override
            public void onCancel() {
                abandoned = true;
                super.onCancel();
            }
        };
    }

    @Override
    public void sendHeaders(Metadata headers) {
        if (!abandoned) {
            super.sendHeaders(headers);
        }
    }

    @Override
    public void sendMessage(A message) {
        if (!abandoned) {
            super.sendMessage(message);
        }
    }

    @Override
    public void close(Status status, Metadata trailers) {
        if (!abandoned) {
            super.close(status, trailers);
        }
    }
}
