package io.physiclaw.orchestrator.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.proto.vision.Quality;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExposureTunerTest {
    private final List<String> told = new ArrayList<>();
    private double reflection;
    private boolean blursWhenHeld;
    private double exposureMs = 10;
    private boolean autofocus = true;

    @ParameterizedTest
    @ValueSource(doubles = {3.5, 8, 12, 20, 50})
    void endsWithWhiteBrightButNotClipped(double whiteLevelPerMs) {
        assertThat(whiteAfterTuning(whiteLevelPerMs)).isBetween(170.0, 250.0);
        assertThat(told).isEmpty();
        assertThat(autofocus).isFalse();
    }

    @Test
    void failsRatherThanStayClippedOrGoShortEnoughToShowBands() {
        assertThatThrownBy(() -> whiteAfterTuning(1000)).hasMessageContaining("Lower the phone's brightness");
        assertThat(exposureMs).isEqualTo(1000.0 / 256);
    }

    @Test
    void aReflectionIsNamedAndDoesNotDarkenTheScreen() {
        reflection = 0.04;

        assertThat(whiteAfterTuning(12)).isGreaterThan(120);
        assertThat(told).singleElement().asString().contains("shade it");
    }

    @Test
    void aScreenThatStaysDimIsNamed() {
        whiteAfterTuning(1);

        assertThat(told).singleElement().asString().contains("raise the phone's brightness");
    }

    @Test
    void aFocusThatCannotBeHeldCostsNotTheExposure() {
        blursWhenHeld = true;

        assertThat(whiteAfterTuning(50)).isBetween(170.0, 250.0);
        assertThat(autofocus).isTrue();
    }

    private double whiteAfterTuning(double whiteLevelPerMs) {
        new ExposureTuner(this::hold, wait -> picture(whiteLevelPerMs * exposureMs), told::add).tune();
        return whiteLevelPerMs * exposureMs;
    }

    private boolean hold(double ms, boolean freeFocus) {
        exposureMs = ms;
        autofocus = freeFocus;
        return true;
    }

    private Quality picture(double white) {
        return Quality.newBuilder()
                .setHighlightLevel(Math.min(255, white))
                .setClippedFraction(white > 250 ? 0.5 : reflection)
                .addAllFlaws(blursWhenHeld && !autofocus ? List.of(Quality.Flaw.BLURRED) : List.of())
                .build();
    }
}
