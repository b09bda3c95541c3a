package io.physiclaw.arm.camera;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.arm.camera.Freshness.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

class FreshnessTest {
    private final Freshness freshness = new Freshness(0);

    @Test
    void aFrameOfACameraThatHasSlowedDownIsDatedBack() {
        var dimming = new Freshness(0);
        dimming.opened(0);

        assertThat(dimming.stampFor(33)).isEqualTo(33);
        assertThat(dimming.stampFor(200)).isEqualTo(120);
        assertThat(dimming.stampFor(2000)).isEqualTo(1870);
    }

    @Test
    void onlyAFrameThatDiffersFromTheOneBeforeIsNew() {
        freshness.opened(0);

        assertThat(freshness.isNew(7, () -> false, 100)).isFalse();
        assertThat(freshness.isNew(8, () -> false, 200)).isTrue();
        assertThat(freshness.isNew(8, () -> false, 300)).isFalse();
        assertThat(freshness.isNew(7, () -> false, 400)).isTrue();
    }

    @Test
    void aCameraThatStopsIsSilentEvenIfItStutteredFirst() {
        freshness.opened(0);
        freshness.isNew(1, () -> false, 100);
        freshness.isNew(2, () -> false, 200);
        freshness.isNew(2, () -> false, 300);

        assertThat(freshness.fault(3199)).isEmpty();
        assertThat(freshness.fault(3200)).contains(Fault.SILENT);
    }

    @Test
    void aCameraThatRepeatsItselfIsFrozen() {
        freshness.opened(0);
        for (int nowMs = 0; nowMs < 3000; nowMs += 1000) {
            freshness.isNew(1, () -> false, nowMs);
        }

        assertThat(freshness.fault(3000)).contains(Fault.FROZEN);
    }

    @Test
    void openingMayBeSlowButNotEndless() {
        assertThat(freshness.fault(29_999)).isEmpty();
        assertThat(freshness.fault(30_000)).contains(Fault.STUCK);
    }

    @ParameterizedTest
    @CsvSource({"3, true", "90, false"})
    void onlyBlackFramesMayRepeat(int level, boolean alive) {
        OpenCvCapture.loadLibrary();
        try (var flat = new DecodedPixels(new Mat(48, 64, CvType.CV_8UC3, Scalar.all(level)))) {
            JpegFrame frame = flat.toJpeg();
            var repeating = new Freshness(0);
            repeating.opened(0);
            for (int ms = 0; ms < 5000; ms += 100) {
                repeating.isNew(frame.checksum(), frame::isBlack, ms);
            }

            assertThat(repeating.fault(5000).isEmpty()).isEqualTo(alive);
        }
    }
}
