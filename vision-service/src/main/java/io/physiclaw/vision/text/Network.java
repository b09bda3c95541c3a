package io.physiclaw.vision.text;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import io.physiclaw.common.Problem;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.nio.FloatBuffer;
import java.util.Map;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

/** An ONNX model that takes one BGR picture, of any size, scaled to between -1 and 1. */
final class Network implements AutoCloseable {
    private final OrtEnvironment runtime = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR);
    private final OrtSession session;

    Network(byte[] model, int threads) {
        try (var options = new OrtSession.SessionOptions()) {
            runtime.setTelemetry(false);
            options.setIntraOpNumThreads(threads);
            // Idle workers would spin, and starve the camera and the arm.
            options.addConfigEntry("session.intra_op.allow_spinning", "0");
            // A pattern is kept for each size of input, and every line has its own.
            options.setMemoryPatternOptimization(false);
            session = runtime.createSession(model, options);
        } catch (OrtException e) {
            throw failure(e);
        }
    }

    FloatBuffer run(Mat picture) {
        long[] shape = {1, picture.channels(), picture.rows(), picture.cols()};
        try (var input = OnnxTensor.createTensor(runtime, planes(picture), shape);
                var result =
                        session.run(Map.of(session.getInputNames().iterator().next(), input))) {
            return ((OnnxTensor) result.get(0)).getFloatBuffer();
        } catch (OrtException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        try {
            session.close();
        } catch (OrtException e) {
            throw failure(e);
        }
    }

    private static FloatBuffer planes(Mat picture) {
        try (var mats = new Mats()) {
            Mat scaled = mats.from(out -> picture.convertTo(out, CvType.CV_32F, 2 / 255.0, -1));
            Mat pixelPerRow = mats.own(scaled.reshape(1, (int) scaled.total()));
            return FloatBuffer.wrap(Pixels.values(mats.from(out -> Core.transpose(pixelPerRow, out))));
        }
    }

    private static Problem failure(OrtException cause) {
        return new Problem(
                "The text model failed (%s). Check that memory is not short.".formatted(cause.getMessage()), cause);
    }
}
