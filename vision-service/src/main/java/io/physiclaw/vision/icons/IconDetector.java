package io.physiclaw.vision.icons;

import ai.onnx.proto.OnnxMl.ModelProto;
import com.google.common.primitives.Doubles;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.InferenceDevice;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Spot;
import io.physiclaw.vision.inference.Network;
import io.physiclaw.vision.inference.OnnxFile;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.listing.Listing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.core.Size;

/** Finds icons with a network exported as YOLOv8's are. Every class counts as an icon. */
final class IconDetector implements AutoCloseable {
    private static final double USUAL_THRESHOLD = 0.3;
    private static final double MOST_OVERLAP = 0.45;
    private static final int BOX_ROWS = 4;
    private static final Scalar PADDING = Scalar.all(114);

    /** For a network that takes any size. */
    private static final int LONG_EDGE_PX = 1280;

    private static final int STRIDE_PX = 32;

    private final Network network;
    private final double threshold;
    private final Optional<Size> fixedSize;

    IconDetector(byte[] file, InferenceDevice device) {
        ModelProto model = OnnxFile.parse(file);
        threshold = OnnxFile.metadata(model, "threshold").map(Doubles::tryParse).orElse(USUAL_THRESHOLD);
        fixedSize = OnnxFile.fixedPictureSize(model);
        network = new Network(file, Network.Levels.RGB_UP_TO_ONE, device, 1);
    }

    /** With empty labels. */
    List<Element> find(Mat screen) {
        try (var mats = new Mats()) {
            Size room = fixedSize.orElse(new Size(LONG_EDGE_PX, LONG_EDGE_PX));
            double scale = Math.min(room.width / screen.cols(), room.height / screen.rows());
            Mat fitted = Pixels.scaled(mats, screen, scale);
            Size size = fixedSize.orElse(new Size(wholeStrides(fitted.cols()), wholeStrides(fitted.rows())));
            Mat input = mats.own(new Mat(size, CvType.CV_8UC3, PADDING));
            fitted.copyTo(mats.own(input.submat(0, fitted.rows(), 0, fitted.cols())));
            return Listing.withoutDoubles(candidates(network.run(List.of(input)).get(0), fitted.size()), MOST_OVERLAP);
        }
    }

    @Override
    public void close() {
        network.close();
    }

    private List<Element> candidates(Network.Output output, Size picture) {
        long[] shape = output.shape();
        if (shape.length != 3 || shape[1] <= BOX_ROWS || shape[1] > shape[2]) {
            throw new Problem("Its output has the shape %s, not [1, 4 + classes, boxes] as YOLOv8 gives it."
                    .formatted(Arrays.toString(shape)));
        }
        int count = (int) shape[2];
        float[] values = output.values();
        List<Element> icons = new ArrayList<>();
        for (int at = 0; at < count; at++) {
            float score = 0;
            for (int row = BOX_ROWS; row < shape[1]; row++) {
                score = Math.max(score, values[row * count + at]);
            }
            double x = values[at] / picture.width;
            double y = values[count + at] / picture.height;
            double across = values[2 * count + at] / picture.width / 2;
            double down = values[3 * count + at] / picture.height / 2;
            if (score >= threshold && x > 0 && x < 1 && y > 0 && y < 1 && across > 0 && down > 0) {
                Box box = Box.at(new Spot(x, y)).grown(across, down).clipped();
                icons.add(new Element(Element.Kind.ICON, "", box, score));
            }
        }
        return icons;
    }

    private static int wholeStrides(int px) {
        return (px + STRIDE_PX - 1) / STRIDE_PX * STRIDE_PX;
    }
}
