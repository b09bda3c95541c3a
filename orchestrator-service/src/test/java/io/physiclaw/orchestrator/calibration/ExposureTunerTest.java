package io.physiclaw.orchestrator.calibration;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.proto.vision.Quality;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExposureTunerTest {
    private final List<Double> tried = new ArrayList<>();

    private double tuneFor(double whiteLevelPerMs) {
        ExposureTuner.tune(tried::add, () -> {
            double white = whiteLevelPerMs * tried.get(tried.size() - 1);
            return Quality.newBuilder()
                    .setHighlightLevel(Math.min(255, white))
                    .setClippedFraction(white > 250 ? 0.5 : 0)
                    .build();
        });
        return tried.get(tried.size() - 1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {3.5, 8, 12, 20, 50})
    void endsWithWhiteBrightButNotClipped(double whiteLevelPerMs) {
        assertThat(whiteLevelPerMs * tuneFor(whiteLevelPerMs)).isBetween(170.0, 250.0);
    }

    @Test
    void neverGoesShortEnoughToShowBands() {
        assertThat(tuneFor(1000)).isEqualTo(1000.0 / 256);
    }
}
