package io.physiclaw.arm.camera;

import java.util.Optional;

/** What is used of OpenCV's {@code VideoCapture}. Properties are those of {@link org.opencv.videoio.Videoio}. */
interface Capture extends AutoCloseable {
    /** Whether the driver accepted the value, which does not prove that the camera obeys it. */
    boolean set(int property, double value);

    /** Negative where the camera lacks the property. */
    double get(int property);

    /** Empty if the frame came damaged; a {@link io.physiclaw.common.Problem} if none came. */
    Optional<CapturedFrame> read();

    @Override
    void close();
}
