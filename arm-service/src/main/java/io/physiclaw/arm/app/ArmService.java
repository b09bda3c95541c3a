package io.physiclaw.arm.app;

import com.google.protobuf.Empty;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import io.physiclaw.arm.camera.Cameras;
import io.physiclaw.arm.connection.Boards;
import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.storage.FileCheck;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.proto.arm.AnchorRequest;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.arm.ArmStatus;
import io.physiclaw.proto.arm.CameraFrame;
import io.physiclaw.proto.arm.CameraHold;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.HardwareChoice;
import io.physiclaw.proto.arm.HardwareList;
import io.physiclaw.proto.arm.HoldCameraRequest;
import io.physiclaw.proto.arm.Lift;
import io.physiclaw.proto.arm.SetTravelRequest;
import io.physiclaw.proto.arm.Stroke;
import io.physiclaw.proto.arm.StrokeResult;
import io.quarkus.grpc.GrpcService;
import java.util.function.LongSupplier;

@GrpcService
public final class ArmService extends ArmGrpc.ArmImplBase {
    private final Calls calls = new Calls();
    private final Arm arm;
    private final StopLatch latch;
    private final Boards boards;
    private final Cameras cameras;
    private final LongSupplier clockMs;
    private final FileCheck files = new FileCheck(Home.from(System.getenv()).state(), StoredFile.Holder.ARM);

    ArmService(Arm arm, StopLatch latch, Boards boards, Cameras cameras, LongSupplier clockMs) {
        this.arm = arm;
        this.latch = latch;
        this.boards = boards;
        this.cameras = cameras;
        this.clockMs = clockMs;
    }

    @Override
    public void getStatus(Empty request, StreamObserver<ArmStatus> caller) {
        caller.onNext(Messages.status(arm, clockMs.getAsLong(), boards.isFixedBySettings())
                .setCamera(cameras.status())
                .addAllUnusableFiles(files.unusable().stream().map(Messages::of).toList())
                .build());
        caller.onCompleted();
    }

    @Override
    public void anchor(AnchorRequest request, StreamObserver<Empty> caller) {
        calls.perform(
                caller,
                () -> arm.anchor(
                        request.getEpoch(),
                        Messages.required("position", request.hasPosition(), request.getPosition()),
                        Messages.travel(request.getTravel())));
    }

    @Override
    public void setTravel(SetTravelRequest request, StreamObserver<Empty> caller) {
        calls.perform(caller, () -> arm.setTravel(request.getEpoch(), Messages.travel(request.getTravel())));
    }

    @Override
    public void runStroke(Stroke request, StreamObserver<StrokeResult> caller) {
        calls.answerUnlessCancelled(
                caller,
                cancelled -> StrokeResult.newBuilder()
                        .setEndedClockMs(arm.run(Messages.stroke(request), cancelled))
                        .build());
    }

    @Override
    public void stop(Empty request, StreamObserver<Empty> caller) {
        calls.perform(caller, latch::stop);
    }

    @Override
    public void resume(Empty request, StreamObserver<Empty> caller) {
        calls.perform(caller, latch::resume);
    }

    @Override
    public void useLift(Lift request, StreamObserver<Empty> caller) {
        calls.perform(caller, () -> boards.use(Messages.lift(request)));
    }

    @Override
    public void watchCamera(Empty request, StreamObserver<CameraFrame> caller) {
        cameras.watch((ServerCallStreamObserver<CameraFrame>) caller);
    }

    @Override
    public void holdCamera(HoldCameraRequest request, StreamObserver<CameraHold> caller) {
        calls.answer(
                caller,
                () -> CameraHold.newBuilder()
                        .setAdjustable(cameras.hold(request.getExposureMs(), request.getAutofocus()))
                        .build());
    }

    @Override
    public void releaseCamera(Empty request, StreamObserver<Empty> caller) {
        calls.perform(caller, cameras::release);
    }

    @Override
    public void listHardware(Empty request, StreamObserver<HardwareList> caller) {
        calls.answer(caller, () -> {
            var list = HardwareList.newBuilder().addAllCameras(cameras.list());
            boards.list()
                    .forEach(port -> list.addBoards(HardwareChoice.newBuilder()
                            .setAddress(port.address())
                            .setDescription(port.description())));
            return list.build();
        });
    }

    @Override
    public void useBoard(HardwareChoice request, StreamObserver<DeviceStatus> caller) {
        calls.answer(caller, () -> Messages.deviceStatus(boards.use(request.getAddress()), false));
    }

    @Override
    public void useCamera(HardwareChoice request, StreamObserver<DeviceStatus> caller) {
        calls.answer(caller, () -> cameras.use(request.getAddress()));
    }
}
