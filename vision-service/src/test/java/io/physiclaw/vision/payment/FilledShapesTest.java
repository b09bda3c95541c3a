package io.physiclaw.vision.payment;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import org.junit.jupiter.api.Test;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

class FilledShapesTest {
    @Test
    void aButtonIsFoundThroughNoiseWhateverItBearsButNoPaleCardOrPatchOfSky() {
        try (var mats = new Mats()) {
            Mat screen = mats.own(new Mat(1300, 600, CvType.CV_8UC3, Scalar.all(225)));
            var button = new Rect(30, 1100, 540, 80);
            Imgproc.rectangle(screen, new Rect(30, 300, 540, 80), Scalar.all(205), -1);
            Imgproc.rectangle(screen, button, new Scalar(40, 170, 10), -1);
            Imgproc.arrowedLine(screen, new Point(260, 1140), new Point(340, 1140), Scalar.all(225), 4);
            Imgproc.rectangle(screen, new Rect(30, 600, 540, 110), new Scalar(200, 110, 40), -1);
            Imgproc.ellipse(screen, new Point(300, 710), new Size(200, 50), 0, 0, 360, Scalar.all(225), -1);
            Mat noise = mats.own(new Mat(screen.size(), screen.type()));
            Core.randn(noise, 12, 4);
            Core.add(screen, noise, screen);

            assertThat(FilledShapes.in(screen))
                    .singleElement()
                    .matches(box -> box.intersectionOverUnion(Box.of(button, screen.size())) > 0.9);
        }
    }
}
