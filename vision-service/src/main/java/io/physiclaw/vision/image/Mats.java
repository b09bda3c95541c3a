package io.physiclaw.vision.image;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import nu.pattern.OpenCV;
import org.opencv.core.Core;
import org.opencv.core.Mat;

/** Owns OpenCV matrices, whose memory the garbage collector cannot see, and releases them together. */
public final class Mats implements AutoCloseable {
    static {
        OpenCV.loadLocally();
        // Each operation takes about a millisecond, and OpenCV's workers would spin between them.
        Core.setNumThreads(0);
    }

    private final List<Mat> owned = new ArrayList<>();

    public Mat empty() {
        return own(new Mat());
    }

    public <M extends Mat> M own(M mat) {
        owned.add(mat);
        return mat;
    }

    /** The result of an operation that writes to the matrix it is given. */
    public Mat from(Consumer<Mat> operation) {
        Mat result = empty();
        operation.accept(result);
        return result;
    }

    @Override
    public void close() {
        owned.forEach(Mat::release);
        owned.clear();
    }
}
