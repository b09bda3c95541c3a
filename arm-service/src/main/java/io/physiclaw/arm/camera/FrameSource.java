package io.physiclaw.arm.camera;

import io.physiclaw.common.settings.CameraSize;
import java.util.Optional;

/**
 * An open camera, used by one thread. Any call may hang, or fail with a {@link io.physiclaw.common.Problem}. The
 * defaults are those of a camera without controls.
 */
interface FrameSource extends AutoCloseable {
    /** Waits for the next frame. Empty if it came damaged. */
    Optional<CapturedFrame> read();

    /** Stops the lens, and tells where it is. */
    default Optional<Double> freezeFocus() {
        return Optional.empty();
    }

    default void releaseFocus() {}

    /** Empty where the size is not ours to choose. */
    default Optional<CameraSize> size() {
        return Optional.empty();
    }

    /** Whether the camera accepted the exposure. */
    default boolean hold(ExposureHold hold) {
        return false;
    }

    default void release() {}

    @Override
    void close();
}
