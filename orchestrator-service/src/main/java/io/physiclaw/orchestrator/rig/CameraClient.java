package io.physiclaw.orchestrator.rig;

import com.google.protobuf.Empty;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.arm.HoldCameraRequest;
import java.time.Duration;

/** The client for the overhead camera, through arm-service. */
public record CameraClient(ServiceLink link, CameraFeed feed) {
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    /** By when it arrived, for calibration, which has no lag on record yet. */
    public Frame frameFrom(long clockMs) {
        try (FrameReader frames = feed.open()) {
            return frames.arrivedSince(clockMs);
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
