package io.physiclaw.common.link;

import io.grpc.Metadata;
import io.grpc.ServerCall;
import io.grpc.ServerCallHandler;
import io.grpc.ServerInterceptor;
import io.grpc.Status;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The serving end of a gRPC link: refuses calls that lack its credential, or come too fast. */
public final class CredentialCheck implements ServerInterceptor {
    static final Metadata.Key<String> AUTHORIZATION =
            Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);

    /** These make the rig safe or say whether it is. The console checks its user's pass before it stops the arm. */
    private static final Set<String> NEVER_LIMITED = Set.of(
            "physiclaw.arm.Arm/Stop",
            "physiclaw.arm.Arm/ReleaseCamera",
            "physiclaw.orchestrator.Setup/Stop",
            "physiclaw.access.Access/Check",
            "physiclaw.orchestrator.Setup/GetStatus",
            "physiclaw.arm.Arm/GetStatus",
            "physiclaw.vision.Vision/GetStatus",
            "physiclaw.agent.Agent/GetStatus");

    private final RateLimit rate = RateLimit.forGrpc();
    private final Credential credential;

    public CredentialCheck(Credential credential) {
        this.credential = credential;
    }

    public boolean authorizes(@Nullable String header) {
        return credential.authorizes(header);
    }

    @Override
    public <Q, A> ServerCall.Listener<Q> interceptCall(
            ServerCall<Q, A> call, Metadata headers, ServerCallHandler<Q, A> next) {
        boolean authorized = authorizes(headers.get(AUTHORIZATION));
        // Each method has its own allowance, so that no polling can hold up a stroke.
        String method = call.getMethodDescriptor().getFullMethodName();
        if (!(authorized && NEVER_LIMITED.contains(method)) && !rate.admits(method, authorized)) {
            call.close(Status.RESOURCE_EXHAUSTED.withDescription(RateLimit.REFUSAL), new Metadata());
            return new ServerCall.Listener<>() {};
        }
        if (authorized) {
            return new AbandonableCall<>(call).start(next, headers);
        }
        call.close(
                Status.UNAUTHENTICATED.withDescription(
                        "Wrong credential. Start both ends with the same PHYSICLAW_HOME, or run `physiclaw join` again."),
                new Metadata());
        return new ServerCall.Listener<>() {};
    }
}
