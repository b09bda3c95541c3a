package io.physiclaw.cli;

import com.google.protobuf.Empty;
import io.grpc.BindableService;
import io.grpc.Context;
import io.grpc.Server;
import io.grpc.Status;
import io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.CredentialCheck;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Home;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.DeviceStatus.State;
import io.physiclaw.proto.arm.HardwareChoice;
import io.physiclaw.proto.arm.HardwareList;
import io.physiclaw.proto.arm.Lift;
import io.physiclaw.proto.bridge.BridgeSetupGrpc;
import io.physiclaw.proto.bridge.BridgeState;
import io.physiclaw.proto.bridge.Route;
import io.physiclaw.proto.orchestrator.CalibrateRequest;
import io.physiclaw.proto.orchestrator.CalibrationEvent;
import io.physiclaw.proto.orchestrator.CalibrationReport;
import io.physiclaw.proto.orchestrator.Finding;
import io.physiclaw.proto.orchestrator.LiftAnswers;
import io.physiclaw.proto.orchestrator.LiftQuestion;
import io.physiclaw.proto.orchestrator.Navigation;
import io.physiclaw.proto.orchestrator.NavigationChoice;
import io.physiclaw.proto.orchestrator.NavigationQuestion;
import io.physiclaw.proto.orchestrator.OpenPage;
import io.physiclaw.proto.orchestrator.PageAddress;
import io.physiclaw.proto.orchestrator.Readiness;
import io.physiclaw.proto.orchestrator.RigStatus;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.proto.orchestrator.TestDriveRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** An orchestrator's Setup service that tells what it is asked to do. */
final class FakeSetup extends SetupGrpc.SetupImplBase {
    static final String PAGE = "http://127.0.0.1:8049/bridge?key=secret";

    volatile DeviceStatus board = device(State.READY, "Grbl 1.1h");
    volatile DeviceStatus camera = device(State.READY, "1920 x 1080");
    volatile BooleanSupplier calibrated = () -> false;
    volatile List<Navigation> navigations = List.of(Navigation.IOS_GESTURES);
    volatile boolean tapsMiss;
    private volatile Context loan;

    private final Consumer<String> events;

    FakeSetup(Consumer<String> events) {
        this.events = events;
    }

    static DeviceStatus device(State state, String detail) {
        return DeviceStatus.newBuilder().setState(state).setDetail(detail).build();
    }

    static Server serve(int port, Credential credential, BindableService... services) throws IOException {
        var server = NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), port))
                .intercept(new CredentialCheck(credential));
        List.of(services).forEach(server::addService);
        return server.build().start();
    }

    static <T> void reply(StreamObserver<T> observer, T value) {
        observer.onNext(value);
        observer.onCompleted();
    }

    Server serve(Home home, int mcpPort) throws IOException {
        Server server = serve(0, Credential.of(Credential.Link.OWNER, home.state()), this, new Bridge());
        RunningServer.note(home, mcpPort)
                .write(new RunningServer(
                        "127.0.0.1",
                        "127.0.0.1:" + server.getPort(),
                        home.state().toString()));
        return server;
    }

    @Override
    public void getStatus(Empty request, StreamObserver<RigStatus> observer) {
        boolean ready = calibrated.getAsBoolean();
        var calibration = Readiness.newBuilder().setReady(ready).setDetail(ready ? "" : "Run the set-up.");
        reply(
                observer,
                RigStatus.newBuilder()
                        .setReady(ready)
                        .setBoard(board)
                        .setCamera(camera)
                        .setVision(Readiness.newBuilder().setReady(true))
                        .setCalibration(calibration)
                        .setPosition(calibration)
                        .build());
    }

    @Override
    public void stop(Empty request, StreamObserver<Empty> observer) {
        events.accept("stop");
        reply(observer, request);
    }

    @Override
    public void listHardware(Empty request, StreamObserver<HardwareList> observer) {
        reply(
                observer,
                HardwareList.newBuilder()
                        .addBoards(HardwareChoice.newBuilder().setAddress("/dev/printer"))
                        .addBoards(HardwareChoice.newBuilder().setAddress("/dev/plotter"))
                        .addCameras(HardwareChoice.newBuilder().setAddress("/dev/webcam"))
                        .build());
    }

    @Override
    public void useBoard(HardwareChoice choice, StreamObserver<DeviceStatus> observer) {
        events.accept("board " + choice.getAddress());
        if (choice.getAddress().equals("/dev/plotter")) {
            board = device(State.READY, "FluidNC");
            reply(observer, board);
        } else {
            observer.onError(Status.FAILED_PRECONDITION
                    .withDescription("The board is silent.")
                    .asException());
        }
    }

    @Override
    public void useCamera(HardwareChoice choice, StreamObserver<DeviceStatus> observer) {
        events.accept("camera " + choice.getAddress());
        camera = device(State.READY, "3840 x 2160");
        reply(observer, camera);
    }

    @Override
    public void getPageAddress(Empty request, StreamObserver<PageAddress> observer) {
        reply(observer, PageAddress.newBuilder().setUrl(PAGE).build());
    }

    @Override
    public void awaitPage(Empty request, StreamObserver<OpenPage> observer) {
        reply(observer, OpenPage.getDefaultInstance());
    }

    @Override
    public void borrowCarriage(Empty request, StreamObserver<Empty> observer) {
        loan = Context.current();
        observer.onNext(request);
    }

    @Override
    public void testDrive(TestDriveRequest request, StreamObserver<Empty> observer) {
        events.accept(loan.isCancelled() ? "moved without the carriage" : "move " + request.getMove());
        reply(observer, Empty.getDefaultInstance());
    }

    /** A solenoid at the first yes, and otherwise a servo. */
    @Override
    public void findLift(LiftAnswers answers, StreamObserver<LiftQuestion> observer) {
        LiftQuestion.Builder next = LiftQuestion.newBuilder().setText("Did it move?");
        if (answers.getYesList().contains(true)) {
            next.getFoundBuilder().setKind(answers.getYes(0) ? Lift.Kind.SOLENOID : Lift.Kind.SERVO);
        } else {
            events.accept("try lift " + answers.getYesList());
        }
        reply(observer, next.build());
    }

    @Override
    public void chooseNavigation(NavigationChoice choice, StreamObserver<Empty> observer) {
        events.accept("navigation " + choice.getNavigation());
        reply(observer, Empty.getDefaultInstance());
    }

    @Override
    public void selfTest(Empty request, StreamObserver<Finding> observer) {
        observer.onNext(Finding.newBuilder()
                .setName("Tap")
                .setPassed(true)
                .setDetail("100 ms")
                .build());
        observer.onError(Status.FAILED_PRECONDITION
                .withDescription("The page at " + PAGE + " went away.")
                .asException());
    }

    @Override
    public void calibrate(CalibrateRequest request, StreamObserver<CalibrationEvent> observer) {
        events.accept("calibrate");
        observer.onNext(
                CalibrationEvent.newBuilder().setStep("Learning the arm").build());
        observer.onNext(CalibrationEvent.newBuilder()
                .setMarkCorners(PageAddress.newBuilder().setUrl("http://127.0.0.1:8049/bridge/corners"))
                .build());
        if (navigations.size() > 1) {
            observer.onNext(CalibrationEvent.newBuilder()
                    .setChooseNavigation(NavigationQuestion.newBuilder().addAllPossible(navigations))
                    .build());
        }
        if (tapsMiss) {
            observer.onError(Status.ABORTED
                    .withDescription("A check tap missed. Tighten the belts.")
                    .asException());
            return;
        }
        var report = CalibrationReport.newBuilder().setCheckTaps(9).setWorstMissMm(0.314);
        reply(observer, CalibrationEvent.newBuilder().setDone(report).build());
    }

    private static final class Bridge extends BridgeSetupGrpc.BridgeSetupImplBase {
        @Override
        public void getBridge(Empty request, StreamObserver<BridgeState> observer) {
            reply(observer, BridgeState.newBuilder().addProven(Route.PAGE_ICON).build());
        }
    }
}
