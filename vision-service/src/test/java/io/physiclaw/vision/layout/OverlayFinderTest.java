package io.physiclaw.vision.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.listing.Element;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;

class OverlayFinderTest {
    private static final Box DIALOG = new Box(0.15, 0.4, 0.85, 0.6);
    private static final Box DOWN_TO_FIRST_BUTTON = new Box(0.15, 0.4, 0.85, 0.55);

    @Test
    void aDialogGoesOnBelowALineBetweenItsButtons() {
        assertThat(overlayWith("Read without limits", "Subscribe")
                        .orElseThrow()
                        .box()
                        .bottom())
                .isCloseTo(DIALOG.bottom(), within(0.012));
    }

    @Test
    void aTileWhoseIconsWereReadAsCharactersIsNoDialog() {
        assertThat(overlayWith("自", "P")).isEmpty();
    }

    private static Optional<Overlay> overlayWith(String first, String second) {
        List<Element> text = List.of(
                new Element(first, new Box(0.3, 0.42, 0.7, 0.44), 1),
                new Element(second, new Box(0.4, 0.51, 0.6, 0.53), 1));
        try (var mats = new Mats()) {
            Mat screen = mats.own(new Mat(1000, 460, CvType.CV_8UC3, Scalar.all(150)));
            screen.submat(new Rect(69, 400, 322, 200)).setTo(Scalar.all(240));
            screen.submat(new Rect(69, 550, 322, 1)).setTo(Scalar.all(190));
            return new OverlayFinder(new EdgeMap(screen, text), new Box(0, 0, 1, 0.05), text)
                    .among(List.of(DOWN_TO_FIRST_BUTTON));
        }
    }
}
