package io.physiclaw.orchestrator.app;

import com.google.common.base.Enums;
import com.google.protobuf.Empty;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.calibration.Calibrator;
import io.physiclaw.orchestrator.phone.Navigation;
import io.physiclaw.orchestrator.rig.AwaitedValue;
import io.physiclaw.orchestrator.setup.RigHealth;
import io.physiclaw.orchestrator.setup.RigSetup;
import io.physiclaw.orchestrator.setup.SelfTest;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.HardwareChoice;
import io.physiclaw.proto.arm.HardwareList;
import io.physiclaw.proto.orchestrator.CalibrateRequest;
import io.physiclaw.proto.orchestrator.CalibrationEvent;
import io.physiclaw.proto.orchestrator.CalibrationReport;
import io.physiclaw.proto.orchestrator.Finding;
import io.physiclaw.proto.orchestrator.LiftAnswers;
import io.physiclaw.proto.orchestrator.LiftQuestion;
import io.physiclaw.proto.orchestrator.NavigationChoice;
import io.physiclaw.proto.orchestrator.NavigationQuestion;
import io.physiclaw.proto.orchestrator.OpenPage;
import io.physiclaw.proto.orchestrator.PageAddress;
import io.physiclaw.proto.orchestrator.RigStatus;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.proto.orchestrator.TestDriveRequest;
import io.quarkus.grpc.GrpcService;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.common.annotation.NonBlocking;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Sets the rig up, reports its status, and stops or resumes it, by gRPC. */
@GrpcService
@Blocking
public class SetupService extends SetupGrpc.SetupImplBase {

    private static final Duration TIME_TO_CHOOSE = Duration.ofMinutes(30);

    private final RigHealth health;
    private final RigSetup setup;
    private final BridgeAddress bridge;
    private final SelfTest selfTest;
    private final GrpcAnswers answers;
    private final CalibrationStore calibrations;
    private final AwaitedValue<Optional<Navigation>> navigationChosen = new AwaitedValue<>(Optional.empty());

    SetupService(
            RigHealth health,
            RigSetup setup,
            BridgeAddress bridge,
            SelfTest selfTest,
            CalibrationStore calibrations,
            GrpcAnswers answers) {
        this.health = health;
        this.setup = setup;
        this.bridge = bridge;
        this.selfTest = selfTest;
        this.answers = answers;
        this.calibrations = calibrations;
    }

    @Override
    @NonBlocking
    public void getStatus(Empty request, StreamObserver<RigStatus> response) {
        answers.sendUrgently(response, health::status);
    }

    @Override
    @NonBlocking
    public void stop(Empty request, StreamObserver<Empty> response) {
        answers.sendUrgently(response, setup.rig().arm()::stop);
    }

    @Override
    public void resume(Empty request, StreamObserver<Empty> response) {
        answers.send(response, setup.rig().arm()::resume);
    }

    @Override
    public void listHardware(Empty request, StreamObserver<HardwareList> response) {
        answers.send(response, setup.rig().arm()::listHardware);
    }

    @Override
    public void useBoard(HardwareChoice choice, StreamObserver<DeviceStatus> response) {
        answers.send(response, () -> setup.useBoard(choice));
    }

    @Override
    public void useCamera(HardwareChoice choice, StreamObserver<DeviceStatus> response) {
        answers.send(response, () -> setup.useCamera(choice));
    }

    @Override
    public void getPageAddress(Empty request, StreamObserver<PageAddress> response) {
        answers.send(response, () -> address(BridgeAddress.PAGE));
    }

    @Override
    public void awaitPage(Empty request, StreamObserver<OpenPage> response) {
        answers.send(response, () -> {
            setup.awaitPage();
            return OpenPage.getDefaultInstance();
        });
    }

    @Override
    public void borrowCarriage(Empty request, StreamObserver<Empty> response) {
        answers.stream(response, () -> setup.lendCarriage(() -> response.onNext(request)));
    }

    @Override
    public void testDrive(TestDriveRequest request, StreamObserver<Empty> response) {
        answers.confirm(response, () -> setup.testDrive(request.getMove(), request.getFine()));
    }

    @Override
    public void findLift(LiftAnswers request, StreamObserver<LiftQuestion> response) {
        answers.send(response, () -> setup.findLift(request.getYesList()));
    }

    @Override
    public void calibrate(CalibrateRequest request, StreamObserver<CalibrationEvent> events) {
        var progress = new Calibrator.Progress() {
            @Override
            public void step(String description) {
                events.onNext(CalibrationEvent.newBuilder().setStep(description).build());
            }

            @Override
            public void needCornersMarked() {
                events.onNext(CalibrationEvent.newBuilder()
                        .setMarkCorners(address(BridgeAddress.CORNERS))
                        .build());
            }

            @Override
            public Navigation chooseNavigation(List<Navigation> possible) {
                return calibrations.override().orElseGet(() -> askNavigation(possible, events));
            }
        };
        answers.send(
                events,
                () -> CalibrationEvent.newBuilder()
                        .setDone(reportOf(setup.calibrate(progress)))
                        .build());
    }

    @Override
    public void chooseNavigation(NavigationChoice choice, StreamObserver<Empty> response) {
        answers.confirm(
                response,
                () -> navigationChosen.update(earlier -> Enums.getIfPresent(
                                Navigation.class, choice.getNavigation().name())
                        .toJavaUtil()));
    }

    @Override
    public void findPosition(Empty request, StreamObserver<Empty> response) {
        answers.confirm(response, setup::findPosition);
    }

    @Override
    public void selfTest(Empty request, StreamObserver<Finding> findings) {
        answers.stream(findings, () -> selfTest.run(findings::onNext));
    }

    private Navigation askNavigation(List<Navigation> possible, StreamObserver<CalibrationEvent> events) {
        navigationChosen.update(earlier -> Optional.empty());
        NavigationQuestion.Builder question = NavigationQuestion.newBuilder();
        possible.forEach(each -> question.addPossible(io.physiclaw.proto.orchestrator.Navigation.valueOf(each.name())));
        events.onNext(
                CalibrationEvent.newBuilder().setChooseNavigation(question).build());
        return navigationChosen
                .await(TIME_TO_CHOOSE, chosen -> chosen.filter(possible::contains))
                .orElseThrow(() -> new Problem("Nobody said how the phone goes Home and Back."));
    }

    private CalibrationReport reportOf(Calibrator.Result result) {
        Calibration calibration = result.calibration();
        return CalibrationReport.newBuilder()
                .setCheckTaps(result.check().misses().size())
                .setWorstMissMm(result.worstMissMm())
                .setScreenWidthMm(result.check().screenWidthMm())
                .setScreenHeightMm(result.check().screenHeightMm())
                .setScreenSpanPx(calibration.screenMesh().heightPx())
                .setSkewDegrees(calibration.arm().skewDegrees())
                .setBacklashMm(result.backlashMm())
                .setRecognition(calibration.landmarks().describe())
                .setCameraLagMs(calibration.cameraLagMs())
                .setNavigation(calibrations.describeNavigation())
                .build();
    }

    private PageAddress address(String path) {
        return PageAddress.newBuilder().setUrl(bridge.of(path)).build();
    }
}
