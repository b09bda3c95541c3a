package io.physiclaw.orchestrator.app;

import com.google.protobuf.Empty;
import io.grpc.stub.StreamObserver;
import io.physiclaw.orchestrator.calibration.CheckResult;
import io.physiclaw.orchestrator.setup.WakeTest;
import io.physiclaw.proto.aids.Aim;
import io.physiclaw.proto.aids.ErrorMap;
import io.physiclaw.proto.aids.PageState;
import io.physiclaw.proto.aids.SetupAidsGrpc;
import io.physiclaw.proto.aids.WakeResult;
import io.quarkus.grpc.GrpcService;
import io.smallrye.common.annotation.Blocking;

/** Feedback during set-up, by gRPC. */
@GrpcService
@Blocking
public class SetupAidsService extends SetupAidsGrpc.SetupAidsImplBase {
    private final Orchestrator orchestrator;
    private final GrpcAnswers answers;

    SetupAidsService(Orchestrator orchestrator) {
        this.orchestrator = orchestrator;
        answers = new GrpcAnswers(orchestrator.serving);
    }

    @Override
    public void getPageState(Empty request, StreamObserver<PageState> response) {
        answers.send(
                response,
                () -> PageState.newBuilder()
                        .setOpen(orchestrator.bridge.page().isOpen())
                        .build());
    }

    @Override
    public void checkAim(Empty request, StreamObserver<Aim> response) {
        answers.send(response, orchestrator.setup::checkAim);
    }

    @Override
    public void getErrorMap(Empty request, StreamObserver<ErrorMap> response) {
        answers.send(
                response,
                () -> orchestrator
                        .calibrations
                        .latestCheck()
                        .map(CheckResult::message)
                        .orElse(ErrorMap.getDefaultInstance()));
    }

    @Override
    public void testWake(Empty request, StreamObserver<WakeResult> response) {
        answers.send(
                response,
                () -> WakeResult.newBuilder()
                        .setWoke(new WakeTest(orchestrator.tools.phone()).run())
                        .build());
    }
}
