package io.physiclaw.arm.camera;

import io.grpc.Status;
import io.grpc.stub.ServerCallStreamObserver;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.proto.arm.CameraFrame;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.DeviceStatus.State;
import java.lang.System.Logger.Level;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;

/** Keeps and logs the camera's status, and sends its frames to the open streams. */
final class CameraListeners {
    private static final System.Logger LOG = System.getLogger(Cameras.class.getName());

    // Encoding takes longer than a frame lasts. On the reading thread it would let the next frame go stale.
    private final Executor sender = DaemonThreads.pool("camera-sender");
    private final Semaphore senderIdle = new Semaphore(1);
    private final Set<ServerCallStreamObserver<CameraFrame>> watchers = ConcurrentHashMap.newKeySet();
    private volatile DeviceStatus status = DeviceStatus.getDefaultInstance();

    DeviceStatus status() {
        return status;
    }

    /** Every state but ready ends the streams, which also keeps one stream to one camera. */
    synchronized void announce(State state, String detail) {
        if (state == State.FAILED && status.getState() != State.FAILED) {
            LOG.log(Level.WARNING, detail);
        } else if (state == State.READY && status.getState() != State.READY) {
            LOG.log(Level.INFO, "The camera is ready: " + detail);
        }
        status = DeviceStatus.newBuilder().setState(state).setDetail(detail).build();
        if (state != State.READY) {
            watchers.forEach(this::endStream);
            watchers.clear();
        }
    }

    /** A watcher may wait for a camera that is still opening. */
    synchronized void admit(ServerCallStreamObserver<CameraFrame> watcher) {
        watcher.setOnCancelHandler(() -> watchers.remove(watcher));
        if (status.getState() == State.READY || status.getState() == State.CONNECTING) {
            watchers.add(watcher);
        } else {
            endStream(watcher);
        }
    }

    /** Takes the picture over and returns at once. Those who cannot take it now will never see it. */
    void show(CapturedFrame picture, long clockMs) {
        var ready = watchers.stream().filter(ServerCallStreamObserver::isReady).toList();
        if (ready.isEmpty() || !senderIdle.tryAcquire()) {
            picture.close();
            return;
        }
        sender.execute(() -> {
            try (picture) {
                JpegFrame jpeg = picture.toJpeg();
                var frame = CameraFrame.newBuilder()
                        .setJpeg(jpeg.bytes())
                        .setClockMs(clockMs)
                        .setWidthPx(jpeg.widthPx())
                        .setHeightPx(jpeg.heightPx())
                        .build();
                ready.forEach(watcher -> send(watcher, frame));
            } finally {
                senderIdle.release();
            }
        });
    }

    private synchronized void send(ServerCallStreamObserver<CameraFrame> watcher, CameraFrame frame) {
        if (watchers.contains(watcher)) {
            watcher.onNext(frame);
        }
    }

    private void endStream(ServerCallStreamObserver<CameraFrame> watcher) {
        watcher.onError(Status.UNAVAILABLE.withDescription(status.getDetail()).asRuntimeException());
    }
}
