package io.physiclaw.orchestrator.fake;

import com.google.protobuf.ByteString;
import com.google.protobuf.Empty;
import io.grpc.Status;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.touch.Stylus;
import io.physiclaw.proto.arm.AnchorRequest;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.arm.ArmStatus;
import io.physiclaw.proto.arm.CameraFrame;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.Position;
import io.physiclaw.proto.arm.Slide;
import io.physiclaw.proto.arm.Stroke;
import io.physiclaw.proto.arm.StrokeResult;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiPredicate;

/** The arm's contract over a perfect plotter, a camera that lags, and a phone that shows what a test tells it to. */
public final class FakeArm extends ArmGrpc.ArmImplBase {
    public static final long FRAME_MS = 100;

    private static final long CONTACT_MS = 60;

    /** @param place where the tip truly came down */
    public record Landing(ArmPoint place, FakeScreen screen, long atMs, Stroke stroke) {}

    record Picture(FakeScreen screen, ArmPoint carriage) {}

    public final List<Landing> landings = new ArrayList<>();
    public FakeScreen screen = FakeScreen.of();
    public Runnable onLanding = () -> {};
    /** Only the comparison of whole screens sees them then, as with the dimming around a dialog. */
    public boolean changesAreFaint;

    public Runnable onMove = () -> {};
    public long moveMs = 300;
    /** Whether the machine hides a point of the screen when it stands at a place. */
    public BiPredicate<ArmPoint, PagePoint> hides = (carriage, point) -> false;

    public int statusCalls;
    public int streamsOpened;
    public int parkings;

    final Calibration maps;

    private final TestTime time;

    private final List<Picture> pictures = new ArrayList<>();
    private final List<StreamObserver<CameraFrame>> watchers = new CopyOnWriteArrayList<>();
    private int epoch;
    private boolean anchored;
    private ArmPoint counted;
    private ArmPoint error = new ArmPoint(0, 0);

    FakeArm(TestTime time, Calibration maps) {
        this.time = time;
        this.maps = maps;
        counted = maps.park();
        expose();
    }

    public ArmPoint carriage() {
        return counted.plus(error);
    }

    public Slide lastSlide() {
        return landings.get(landings.size() - 1).stroke().getSlide();
    }

    public void push(double xMm, double yMm) {
        error = error.plus(xMm, yMm);
    }

    public void resetBoard() {
        epoch++;
        anchored = false;
    }

    public boolean isStreaming() {
        return !watchers.isEmpty();
    }

    Picture pictureIn(ByteString jpeg) {
        return pictures.get(Integer.parseInt(jpeg.toStringUtf8()));
    }

    @Override
    public void getStatus(Empty request, StreamObserver<ArmStatus> caller) {
        statusCalls++;
        reply(
                caller,
                ArmStatus.newBuilder()
                        .setEpoch("epoch " + epoch)
                        .setClockMs(time.ms())
                        .setBoard(DeviceStatus.newBuilder().setState(DeviceStatus.State.READY))
                        .setAnchored(anchored)
                        .setSpeedMmPerS(160)
                        .setAccelerationMmPerS2(1000)
                        .setPosition(Position.newBuilder().setXMm(counted.xMm()).setYMm(counted.yMm()))
                        .build());
    }

    @Override
    public void anchor(AnchorRequest request, StreamObserver<Empty> caller) {
        error = carriage().minus(point(request.getPosition()));
        counted = point(request.getPosition());
        anchored = true;
        reply(caller, Empty.getDefaultInstance());
    }

    @Override
    public void runStroke(Stroke stroke, StreamObserver<StrokeResult> caller) {
        if (!anchored || !stroke.getEpoch().equals("epoch " + epoch)) {
            caller.onError(Status.FAILED_PRECONDITION
                    .withDescription("The board was reset.")
                    .asException());
            return;
        }
        long movingMs = stroke.getPathCount() == 0 ? 0 : moveMs;
        if (movingMs > 0) {
            ArmPoint end = point(stroke.getPath(stroke.getPathCount() - 1));
            parkings += end.equals(maps.park()) ? 1 : 0;
            time.after(movingMs / 2, () -> counted = end);
            onMove.run();
        }
        boolean touches = stroke.getContactCase() != Stroke.ContactCase.CONTACT_NOT_SET;
        if (touches) {
            time.after(movingMs + CONTACT_MS, () -> {
                landings.add(new Landing(carriage(), screen, time.ms(), stroke));
                onLanding.run();
            });
        }
        time.after(
                movingMs + (touches ? CONTACT_MS + Stylus.LIFTING_MS : 0),
                () -> reply(
                        caller,
                        StrokeResult.newBuilder().setEndedClockMs(time.ms()).build()));
    }

    @Override
    public void watchCamera(Empty request, StreamObserver<CameraFrame> caller) {
        streamsOpened++;
        ((ServerCallStreamObserver<CameraFrame>) caller).setOnCancelHandler(() -> watchers.remove(caller));
        watchers.add(caller);
    }

    private void expose() {
        CameraFrame.Builder frame = CameraFrame.newBuilder()
                .setJpeg(ByteString.copyFromUtf8(Integer.toString(pictures.size())))
                .setWidthPx(maps.camera().frame().width())
                .setHeightPx(maps.camera().frame().height());
        pictures.add(new Picture(screen, carriage()));
        time.after(
                maps.cameraLagMs(),
                () -> watchers.forEach(
                        watcher -> watcher.onNext(frame.setClockMs(time.ms()).build())));
        time.after(FRAME_MS, this::expose);
    }

    private static ArmPoint point(Position position) {
        return new ArmPoint(position.getXMm(), position.getYMm());
    }

    static <T> void reply(StreamObserver<T> caller, T answer) {
        if (!((ServerCallStreamObserver<T>) caller).isCancelled()) {
            caller.onNext(answer);
            caller.onCompleted();
        }
    }
}
