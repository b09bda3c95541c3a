package io.physiclaw.orchestrator.rig;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.geometry.FrameSize;
import io.physiclaw.proto.arm.CameraFrame;
import java.util.UUID;

/** @param clockMs when it reached arm-service, on the clock that stamps strokes */
public record Frame(String id, ByteString jpeg, long clockMs, FrameSize size) {
    static Frame of(CameraFrame frame) {
        return new Frame(
                UUID.randomUUID().toString(),
                frame.getJpeg(),
                frame.getClockMs(),
                new FrameSize(frame.getWidthPx(), frame.getHeightPx()));
    }
}
