package io.physiclaw.orchestrator.rig;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.geometry.FrameSize;

/**
 * One picture from the camera. Both of its times are on the clock that stamps strokes.
 *
 * @param clockMs when it reached arm-service
 * @param shownMs it shows all that had happened by then
 */
public record Frame(String id, ByteString jpeg, long clockMs, long shownMs, FrameSize size) {}
