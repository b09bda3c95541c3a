package io.physiclaw.arm.camera;

import io.physiclaw.common.Problem;
import java.util.Optional;
import java.util.function.Predicate;
import nu.pattern.OpenCV;
import org.opencv.core.Mat;
import org.opencv.videoio.VideoCapture;

/** The real {@link Capture}. OpenCV's native library is loaded by the first that is opened. */
final class OpenCvCapture implements Capture {
    private final VideoCapture video;
    private final String name;

    private OpenCvCapture(VideoCapture video, String name) {
        this.video = video;
        this.name = name;
    }

    /** Empty if OpenCV cannot open it, for which it gives no reason. */
    static Optional<Capture> open(String path, int api) {
        return open(path, video -> video.open(path, api));
    }

    static Optional<Capture> open(int index, int api) {
        return open(Integer.toString(index), video -> video.open(index, api));
    }

    static void loadLibrary() {
        try {
            OpenCV.loadLocally();
        } catch (LinkageError e) {
            throw new Problem(
                    "OpenCV does not load on this machine (%s). Serve the camera as an MJPEG stream and use its URL."
                            .formatted(e),
                    e);
        }
    }

    private static Optional<Capture> open(String name, Predicate<VideoCapture> opens) {
        loadLibrary();
        var video = new VideoCapture();
        return opens.test(video) ? Optional.of(new OpenCvCapture(video, name)) : Optional.empty();
    }

    @Override
    public boolean set(int property, double value) {
        return video.set(property, value);
    }

    @Override
    public double get(int property) {
        return video.get(property);
    }

    @Override
    public Optional<CapturedFrame> read() {
        var frame = new Mat();
        if (!video.read(frame)) {
            frame.release();
            throw new Problem("The camera %s gives no pictures. Check its cable, and close any program that uses it."
                    .formatted(name));
        }
        return pictureIn(frame);
    }

    /** Takes the matrix over. With conversion off, it is one row of the camera's own bytes. */
    static Optional<CapturedFrame> pictureIn(Mat frame) {
        if (frame.rows() > 1) {
            return Optional.of(new DecodedPixels(frame));
        }
        byte[] bytes = new byte[frame.cols()];
        frame.get(0, 0, bytes);
        frame.release();
        return JpegScanner.firstIn(bytes).map(CapturedFrame.class::cast);
    }

    @Override
    public void close() {
        video.release();
    }
}
