package io.physiclaw.orchestrator.rig;

import com.google.protobuf.Empty;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.arm.HoldCameraRequest;
import java.time.Duration;
import java.util.function.Supplier;

/** The overhead camera, through arm-service. */
public final class Camera {
    private static final Duration PATIENCE = Duration.ofSeconds(15);
    private static final int RECORDED_FRAMES = 60;

    private final Link link;
    private volatile boolean filmingSecret;

    public Camera(Link link) {
        this.link = link;
    }

    /** A feed that keeps only its newest frame. */
    public FrameFeed watch() {
        return new FrameFeed(link, 1);
    }

    /** A feed for a reader that must see every frame, though it is slower than the camera. */
    public FrameFeed record() {
        return new FrameFeed(link, RECORDED_FRAMES);
    }

    /** Keeps the frames from viewers meanwhile, since the carriage's path spells the secret out. */
    public <T> T whileFilmingSecret(Supplier<T> entry) {
        filmingSecret = true;
        try {
            return entry.get();
        } finally {
            filmingSecret = false;
        }
    }

    boolean isFilmingSecret() {
        return filmingSecret;
    }

    public Frame frameFrom(long clockMs) {
        try (FrameFeed feed = watch()) {
            return feed.from(clockMs);
        }
    }

    /** Sets the exposure, and freezes or frees the focus. False if the camera has no such controls. */
    public boolean hold(double exposureMs, boolean autofocus) {
        var request = HoldCameraRequest.newBuilder()
                .setExposureMs(exposureMs)
                .setAutofocus(autofocus)
                .build();
        return link.call(() -> stub().holdCamera(request)).getAdjustable();
    }

    public void release() {
        link.call(() -> stub().releaseCamera(Empty.getDefaultInstance()));
    }

    private ArmGrpc.ArmBlockingStub stub() {
        return ArmGrpc.newBlockingStub(link.channel()).withDeadlineAfter(PATIENCE);
    }
}
