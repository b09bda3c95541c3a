package io.physiclaw.vision.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.vision.fixture.WithMats;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

class RectifierTest extends WithMats {
    @Test
    void theOuterNodesLieOnTheRectanglesVeryEdges() {
        Mat frame = mats.own(new Mat(40, 60, CvType.CV_8U));
        Core.randu(frame, 0, 256);
        var mesh = new Mesh(
                3,
                2,
                List.of(9.5f, 24.5f, 39.5f, 9.5f, 24.5f, 39.5f),
                List.of(3.5f, 3.5f, 3.5f, 23.5f, 23.5f, 23.5f),
                30,
                20);
        Mat crop = mats.own(frame.submat(4, 24, 10, 40));

        try (var full = new Rectifier(mesh);
                var half = new Rectifier(mesh.halved())) {
            assertThat(Pixels.values(full.rectify(mats, frame))).isEqualTo(Pixels.values(crop));
            assertThat(Pixels.values(half.rectify(mats, Pixels.scaled(mats, frame, 0.5))))
                    .isEqualTo(Pixels.values(Pixels.scaled(mats, crop, 0.5)));
        }
    }

    @Test
    void refusesMeshesThatMakeNoSense() {
        List<Float> nodes = List.of(0f, 9f, 0f, 9f);

        assertThatThrownBy(() -> new Mesh(3, 2, nodes, nodes, 9, 9)).hasMessageContaining("3 x 2, with 4 x");
        assertThatThrownBy(() -> new Mesh(2, 2, nodes, List.of(0f, 0f, 9f, Float.NaN), 9, 9))
                .hasMessageContaining("finite");
        assertThatThrownBy(() -> new Mesh(2, 2, nodes, nodes, 8000, 8000)).hasMessageContaining("8000 x 8000");
    }
}
