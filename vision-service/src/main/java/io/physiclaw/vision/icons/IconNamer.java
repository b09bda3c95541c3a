package io.physiclaw.vision.icons;

import ai.onnx.proto.OnnxMl.ModelProto;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.primitives.Floats;
import io.physiclaw.common.settings.InferenceDevice;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.inference.Network;
import io.physiclaw.vision.inference.OnnxFile;
import io.physiclaw.vision.listing.Element;
import java.util.Collections;
import java.util.List;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Says which common glyph each icon is, where it is sure. */
final class IconNamer implements AutoCloseable {
    private static final double CROP_IN_SIDES = 1.25;
    private static final int BATCH = 16;

    private final Network network;
    private final List<String> names;
    private final double threshold;
    private final Size input;

    IconNamer(byte[] file, InferenceDevice device) {
        ModelProto model = OnnxFile.parse(file);
        names = Splitter.on('\n').splitToList(OnnxFile.metadata(model, "names").orElseThrow());
        threshold = Double.parseDouble(OnnxFile.metadata(model, "threshold").orElseThrow());
        input = OnnxFile.fixedPictureSize(model).orElseThrow();
        network = new Network(file, Network.Levels.RGB_UP_TO_ONE, device, 1);
    }

    List<Element> name(Mat screen, List<Element> icons) {
        return Lists.partition(icons, BATCH).stream()
                .flatMap(batch -> nameTogether(screen, batch).stream())
                .toList();
    }

    @Override
    public void close() {
        network.close();
    }

    private List<Element> nameTogether(Mat screen, List<Element> icons) {
        try (var mats = new Mats()) {
            List<Mat> crops =
                    icons.stream().map(icon -> crop(mats, screen, icon.box())).toList();
            List<List<Float>> rows =
                    Lists.partition(Floats.asList(network.run(crops).get(0).values()), names.size());
            return Streams.zip(icons.stream(), rows.stream(), (icon, row) -> icon.labelled(likeliest(row)))
                    .toList();
        }
    }

    private String likeliest(List<Float> probabilities) {
        float best = Collections.max(probabilities);
        return best >= threshold ? names.get(probabilities.indexOf(best)) : "";
    }

    private Mat crop(Mats mats, Mat screen, Box box) {
        double side = Math.max(
                1, Math.round(CROP_IN_SIDES * Math.max(box.width() * screen.cols(), box.height() * screen.rows())));
        var centre = new Point(
                (box.left() + box.right()) / 2 * screen.cols() - 0.5,
                (box.top() + box.bottom()) / 2 * screen.rows() - 0.5);
        try (var scratch = new Mats()) {
            Mat square = scratch.from(out -> Imgproc.getRectSubPix(screen, new Size(side, side), centre, out));
            return mats.from(out -> Imgproc.resize(square, out, input, 0, 0, Imgproc.INTER_AREA));
        }
    }
}
