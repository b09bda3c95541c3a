package io.physiclaw.orchestrator.app;

import com.google.protobuf.Empty;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.proto.settings.PasscodeDigits;
import io.physiclaw.proto.settings.PasscodeGrpc;
import io.physiclaw.proto.settings.PasscodeStatus;
import io.quarkus.grpc.GrpcService;
import io.smallrye.common.annotation.Blocking;

/** Stores the phone's passcode, by gRPC. It never gives the digits back. */
@GrpcService
@Blocking
public class PasscodeService extends PasscodeGrpc.PasscodeImplBase {
    private final OwnerSecret passcode;
    private final GrpcAnswers answers;

    PasscodeService(Settings settings, GrpcAnswers answers) {
        passcode = new OwnerSecret(OwnerSecret.Kind.PASSCODE, settings.home().state());
        this.answers = answers;
    }

    @Override
    public void read(Empty request, StreamObserver<PasscodeStatus> response) {
        answers.send(
                response,
                () -> PasscodeStatus.newBuilder()
                        .setState(PasscodeStatus.State.valueOf(passcode.state().name()))
                        .build());
    }

    @Override
    public void set(PasscodeDigits request, StreamObserver<Empty> response) {
        answers.confirm(response, () -> passcode.set(request.getDigits()));
    }

    @Override
    public void forget(Empty request, StreamObserver<Empty> response) {
        answers.confirm(response, passcode::forget);
    }
}
