package io.physiclaw.vision.inference;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.providers.OrtCUDAProviderOptions;
import com.google.common.collect.Streams;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.InferenceDevice;
import io.physiclaw.vision.image.Mats;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

/** An ONNX model that takes colour pictures. Any thread may run it. */
public final class Network implements AutoCloseable {
    private static final int CHANNELS = 3;

    /** How a model wants its pixels. */
    public enum Levels {
        BGR_AROUND_ZERO,
        RGB_UP_TO_ONE
    }

    @SuppressWarnings("ArrayRecordComponent")
    public record Output(long[] shape, float[] values) {}

    private final OrtEnvironment runtime = runtime();
    private final OrtSession session;
    private final Levels levels;

    // The runtime would otherwise copy each input to native memory that only a collection frees.
    private final Deque<ByteBuffer> spareInputs = new ConcurrentLinkedDeque<>();

    public Network(byte[] model, Levels levels, InferenceDevice device, int threads) {
        this.levels = levels;
        try (var options = optionsFor(device)) {
            runtime.setTelemetry(false);
            options.setIntraOpNumThreads(threads);
            // Idle workers would spin, and starve the camera and the arm.
            options.addConfigEntry("session.intra_op.allow_spinning", "0");
            // A pattern is kept for each size of input, and every line has its own.
            options.setMemoryPatternOptimization(false);
            session = runtime.createSession(model, options);
        } catch (OrtException e) {
            throw new Problem("A model does not load on %s (%s).".formatted(device, e.getMessage()), e);
        }
    }

    /** Fails unless this build and this machine have what the device needs. */
    public static void require(InferenceDevice device) {
        if (device != InferenceDevice.CPU) {
            // The provider logs as it loads, which needs the environment.
            OrtEnvironment unused = runtime();
            optionsFor(device).close();
        }
    }

    /** @param pictures in 8-bit BGR, all of one size */
    public List<Output> run(List<Mat> pictures) {
        Mat first = pictures.get(0);
        long[] shape = {pictures.size(), CHANNELS, first.rows(), first.cols()};
        ByteBuffer buffer = inputOf(pictures.size() * CHANNELS * (int) first.total() * Float.BYTES);
        fill(buffer, pictures);
        try (var input = OnnxTensor.createTensor(runtime, buffer.asFloatBuffer(), shape);
                var result =
                        session.run(Map.of(session.getInputNames().iterator().next(), input))) {
            return Streams.stream(result)
                    .map(entry -> (OnnxTensor) entry.getValue())
                    .map(tensor -> new Output(
                            tensor.getInfo().getShape(), tensor.getFloatBuffer().array()))
                    .toList();
        } catch (OrtException e) {
            throw failure(e);
        } finally {
            spareInputs.push(buffer);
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

    private ByteBuffer inputOf(int bytes) {
        ByteBuffer spare = spareInputs.poll();
        ByteBuffer buffer = spare != null && spare.capacity() >= bytes
                ? spare
                : ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
        return buffer.clear().limit(bytes);
    }

    private void fill(ByteBuffer buffer, List<Mat> pictures) {
        boolean rgb = levels == Levels.RGB_UP_TO_ONE;
        int rows = pictures.get(0).rows();
        try (var mats = new Mats()) {
            Mat planes = mats.own(
                    new Mat(pictures.size() * CHANNELS * rows, pictures.get(0).cols(), CvType.CV_32F, buffer));
            Mat channel = mats.empty();
            for (int plane = 0; plane < pictures.size() * CHANNELS; plane++) {
                Core.extractChannel(
                        pictures.get(plane / CHANNELS),
                        channel,
                        rgb ? CHANNELS - 1 - plane % CHANNELS : plane % CHANNELS);
                Mat place = mats.own(planes.rowRange(plane * rows, (plane + 1) * rows));
                channel.convertTo(place, CvType.CV_32F, (rgb ? 1 : 2) / 255.0, rgb ? 0 : -1);
            }
        }
    }

    private static OrtSession.SessionOptions optionsFor(InferenceDevice device) {
        var options = new OrtSession.SessionOptions();
        if (device == InferenceDevice.CUDA) {
            try (var cuda = new OrtCUDAProviderOptions()) {
                // The default times every algorithm anew for each length of line.
                cuda.add("cudnn_conv_algo_search", "HEURISTIC");
                options.addCUDA(cuda);
            } catch (OrtException e) {
                options.close();
                throw new Problem(
                        "vision.device is cuda, but CUDA cannot be used (%s). Build with `mvn -Pcuda -Dquick -DskipTests package` and install CUDA and cuDNN, or set vision.device to cpu."
                                .formatted(e.getMessage()),
                        e);
            }
        }
        return options;
    }

    private static OrtEnvironment runtime() {
        return OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR);
    }

    private static Problem failure(OrtException cause) {
        return new Problem("A model failed (%s). Check that memory is not short.".formatted(cause.getMessage()), cause);
    }
}
