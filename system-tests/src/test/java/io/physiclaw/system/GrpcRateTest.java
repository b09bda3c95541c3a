package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.ServerCall;
import io.grpc.Status;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.CredentialCheck;
import io.physiclaw.proto.access.AccessGrpc;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.proto.vision.VisionGrpc;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The contracts' own methods, called faster than a socket could on a busy machine. */
class GrpcRateTest {
    private static final int FLOOD = 30_000;

    private final Credential credential = Credential.temporary();
    private final CredentialCheck check = new CredentialCheck(credential);

    @Test
    void pollingIsRefusedButHoldsUpNoStroke() {
        assertThat(refusals(ArmGrpc.getListHardwareMethod(), FLOOD))
                .hasSizeLessThanOrEqualTo(FLOOD - 2000)
                .containsOnly(Status.Code.RESOURCE_EXHAUSTED);
        assertThat(refusals(ArmGrpc.getRunStrokeMethod(), 2000)).isEmpty();
    }

    @Test
    void nothingOnTheWayToAStopOrAStatusIsRefused() {
        List.of(
                        ArmGrpc.getStopMethod(),
                        ArmGrpc.getReleaseCameraMethod(),
                        SetupGrpc.getStopMethod(),
                        AccessGrpc.getCheckMethod(),
                        SetupGrpc.getGetStatusMethod(),
                        ArmGrpc.getGetStatusMethod(),
                        VisionGrpc.getGetStatusMethod(),
                        AgentGrpc.getGetStatusMethod())
                .forEach(method -> assertThat(refusals(method, FLOOD)).isEmpty());
    }

    private <Q, A> List<Status.Code> refusals(MethodDescriptor<Q, A> method, int calls) {
        var headers = new Metadata();
        headers.put(
                Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER), credential.authorizationHeader());
        List<Status.Code> refusals = new ArrayList<>();
        var call = new ServerCall<Q, A>() {
            @Override
            public void request(int messages) {}

            @Override
            public void sendHeaders(Metadata sent) {}

            @Override
            public void sendMessage(A message) {}

            @Override
            public void close(Status status, Metadata trailers) {
                refusals.add(status.getCode());
            }

            @Override
            public boolean isCancelled() {
                return false;
            }

            @Override
            public MethodDescriptor<Q, A> getMethodDescriptor() {
                return method;
            }
        };
        for (int count = 0; count < calls; count++) {
            check.interceptCall(call, headers, (admitted, sent) -> new ServerCall.Listener<>() {});
        }
        return refusals;
    }
}
