package io.physiclaw.orchestrator.app;

import com.google.protobuf.Empty;
import io.grpc.stub.StreamObserver;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.calibration.CheckResult;
import io.physiclaw.orchestrator.session.PhoneAccess;
import io.physiclaw.orchestrator.setup.RigSetup;
import io.physiclaw.orchestrator.setup.WakeTest;
import io.physiclaw.proto.aids.Aim;
import io.physiclaw.proto.aids.ErrorMap;
import io.physiclaw.proto.aids.PageState;
import io.physiclaw.proto.aids.SetupAidsGrpc;
import io.physiclaw.proto.aids.WakeResult;
import io.quarkus.grpc.GrpcService;
import io.smallrye.common.annotation.Blocking;

/** Tells the set-up pages how well the camera is aimed and how calibration's taps landed, by gRPC. */
@GrpcService
@Blocking
public class SetupAidsService extends SetupAidsGrpc.SetupAidsImplBase {
    private final Bridge bridge;
    private final RigSetup setup;
    private final CalibrationStore calibrations;
    private final PhoneAccess phone;
    private final GrpcAnswers answers;

    SetupAidsService(
            Bridge bridge, RigSetup setup, CalibrationStore calibrations, PhoneAccess phone, GrpcAnswers answers) {
        this.bridge = bridge;
        this.setup = setup;
        this.calibrations = calibrations;
        this.phone = phone;
        this.answers = answers;
    }

    @Override
    public void getPageState(Empty request, StreamObserver<PageState> response) {
        answers.send(
                response,
                () -> PageState.newBuilder().setOpen(bridge.page().isOpen()).build());
    }

    @Override
    public void checkAim(Empty request, StreamObserver<Aim> response) {
        answers.send(response, setup::checkAim);
    }

    @Override
    public void getErrorMap(Empty request, StreamObserver<ErrorMap> response) {
        answers.send(
                response,
                () -> calibrations
                        .latestCheck()
                        .map(SetupAidsService::errorMapOf)
                        .orElse(ErrorMap.getDefaultInstance()));
    }

    @Override
    public void testWake(Empty request, StreamObserver<WakeResult> response) {
        answers.send(
                response,
                () -> WakeResult.newBuilder().setWoke(new WakeTest(phone).run()).build());
    }

    private static ErrorMap errorMapOf(CheckResult check) {
        ErrorMap.Builder map =
                ErrorMap.newBuilder().setScreenWidthMm(check.screenWidthMm()).setScreenHeightMm(check.screenHeightMm());
        for (CheckResult.Miss miss : check.misses()) {
            map.addMissesBuilder()
                    .setX(miss.x())
                    .setY(miss.y())
                    .setRightMm(miss.rightMm())
                    .setDownMm(miss.downMm());
        }
        return map.build();
    }
}
