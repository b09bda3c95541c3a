package io.physiclaw.arm.camera;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.grpc.Status;
import io.grpc.stub.ServerCallStreamObserver;
import io.physiclaw.proto.arm.CameraFrame;
import io.physiclaw.proto.arm.DeviceStatus.State;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** The serving end of one WatchCamera call. */
final class Watcher extends ServerCallStreamObserver<CameraFrame> {
    final List<CameraFrame> frames = new CopyOnWriteArrayList<>();
    volatile Status ending;
    volatile boolean ready = true;
    volatile Runnable cancel;

    static Watcher of(Cameras cameras) {
        var watcher = new Watcher();
        cameras.watch(watcher);
        return watcher;
    }

    static ConditionFactory await() {
        return Awaitility.await().pollInterval(10, MILLISECONDS).atMost(30, SECONDS);
    }

    static void awaitState(Cameras cameras, State state) {
        await().until(cameras::status, status -> status.getState() == state);
    }

    void awaitMoreFrames() {
        int before = frames.size();
        await().until(() -> frames.size() > before + 2);
    }

    Status awaitEnding() {
        return await().until(() -> ending, status -> status != null);
    }

    @Override
    public void onNext(CameraFrame frame) {
        frames.add(frame);
    }

    @Override
    public void onError(Throwable error) {
        ending = Status.fromThrowable(error);
    }

    @Override
    public void onCompleted() {
        ending = Status.OK;
    }

    @Override
    public boolean isReady() {
        return ready;
    }

    @Override
    public void setOnCancelHandler(Runnable handler) {
        cancel = handler;
    }

    @Override
    public boolean isCancelled() {
        return false;
    }

    @Override
    public void setCompression(String compression) {}

    @Override
    public void setOnReadyHandler(Runnable handler) {}

    @Override
    public void disableAutoInboundFlowControl() {}

    @Override
    public void request(int count) {}

    @Override
    public void setMessageCompression(boolean enable) {}
}
