package io.physiclaw.vision.icons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.google.common.collect.MoreCollectors;
import com.google.common.primitives.Floats;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.InferenceDevice;
import io.physiclaw.vision.fixture.Camera;
import io.physiclaw.vision.fixture.Phone;
import io.physiclaw.vision.fixture.WithMats;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.PictureFile;
import io.physiclaw.vision.image.Rectifier;
import io.physiclaw.vision.listing.Element;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

class IconReaderTest extends WithMats {
    @TempDir
    private Path folder;

    @Test
    void findsAndNamesGlyphsThroughTheCamera() {
        Phone phone = Phone.withList(mats, Phone.WHITE, -60).text("Settings", 72, 101, 20, Phone.BLACK);
        for (int bar = 0; bar < 3; bar++) {
            phone.fill(19, 88 + 5 * bar, 18, 2, Phone.BLACK).veil(366, 88 + 6 * bar, 2, Phone.BLACK, 1);
        }
        var camera = new Camera(1);

        try (var reader = new IconReader(Optional.empty(), InferenceDevice.CPU);
                var rectifier = new Rectifier(camera.screenMesh())) {
            List<Element> icons =
                    reader.read(rectifier.rectify(mats, new PictureFile(camera.film(phone)).colour(mats)));

            assertThat(icons).extracting(Element::label).contains("menu", "more");
            Box menu = icons.stream()
                    .filter(icon -> icon.label().equals("menu"))
                    .collect(MoreCollectors.onlyElement())
                    .box();
            assertThat((menu.left() + menu.right()) / 2 * Phone.WIDTH).isCloseTo(28, within(4.0));
            assertThat((menu.top() + menu.bottom()) / 2 * Phone.HEIGHT).isCloseTo(94, within(4.0));
        }
    }

    @Test
    void takesAnotherDetectorOfAnySizeAndSeveralClasses() throws IOException {
        float[][] rows = {
            {320, 322, 100, 500, 900, 0, 0},
            {640, 640, 100, 900, 100, 0, 0},
            {64, 64, 64, 64, 64, 0, 0},
            {128, 128, 64, 64, 64, 0, 0},
            {0.1f, 0.6f, 0.2f, 0, 0.9f, 0, 0},
            {0.8f, 0, 0.2f, 0, 0, 0, 0}
        };

        try (var reader = new IconReader(Optional.of(answering(rows)), InferenceDevice.CPU)) {
            // The others are a double, too unsure, or off the screen.
            assertThat(reader.read(mats.own(new Mat(1000, 500, CvType.CV_8UC3, Phone.WHITE))))
                    .extracting(Element::box)
                    .containsExactly(new Box(0.45, 0.45, 0.55, 0.55));
        }
    }

    @Test
    void refusesADetectorThatItCannotUseAndSaysWhy() throws IOException {
        Map<Path, String> reasons = Map.of(
                folder.resolve("missing.onnx"),
                "cannot be read",
                Files.writeString(folder.resolve("page.onnx"), "<html>Please log in</html>"),
                "not an ONNX model",
                answering(new float[300][6]),
                "[1, 300, 6]");

        reasons.forEach(
                (file, reason) -> assertThatThrownBy(() -> new IconReader(Optional.of(file), InferenceDevice.CPU))
                        .isInstanceOf(Problem.class)
                        .hasMessageContainingAll(file.toString(), reason, "vision.icon_detector"));
    }

    /** A model that gives this output for any picture. */
    private Path answering(float[][] rows) throws IOException {
        ModelProto.Builder model = ModelProto.newBuilder().setIrVersion(8);
        model.addOpsetImportBuilder().setVersion(13);
        GraphProto.Builder graph = model.getGraphBuilder().setName("fixed");
        graph.addInputBuilder()
                .setName("images")
                .getTypeBuilder()
                .getTensorTypeBuilder()
                .setElemType(TensorProto.DataType.FLOAT_VALUE);
        graph.addInitializerBuilder()
                .setName("boxes")
                .setDataType(TensorProto.DataType.FLOAT_VALUE)
                .addAllDims(List.of(1L, (long) rows.length, (long) rows[0].length))
                .addAllFloatData(Floats.asList(Floats.concat(rows)));
        graph.addNodeBuilder().setOpType("Identity").addInput("boxes").addOutput("output0");
        graph.addOutputBuilder().setName("output0");
        return Files.write(folder.resolve("own.onnx"), model.build().toByteArray());
    }
}
