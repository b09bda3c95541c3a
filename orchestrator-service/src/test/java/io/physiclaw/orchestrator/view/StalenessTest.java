package io.physiclaw.orchestrator.view;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import java.util.List;
import org.junit.jupiter.api.Test;

class StalenessTest {
    private static final ScreenBox BUTTON = new ScreenBox(0.4, 0.5, 0.6, 0.53);
    private static final ScreenBox POPUP = new ScreenBox(0.1, 0.3, 0.9, 0.7);

    @Test
    void aPopupOrOneChangedDigitUnderTheTargetSpoilsIt() {
        assertThat(Staleness.spoils(BUTTON, List.of(POPUP), List.of())).isTrue();
        assertThat(Staleness.spoils(BUTTON, List.of(new ScreenBox(0.57, 0.505, 0.585, 0.523)), List.of()))
                .isTrue();
    }

    @Test
    void aClockOrAVideoElsewhereDoesNot() {
        assertThat(Staleness.spoils(
                        BUTTON,
                        List.of(new ScreenBox(0.1, 0.02, 0.2, 0.04), new ScreenBox(0, 0.1, 1, 0.45)),
                        List.of()))
                .isFalse();
    }

    @Test
    void aTargetThatWasMovingMayGoOnMoving() {
        var video = new ScreenBox(0, 0.4, 1, 0.65);

        assertThat(Staleness.spoils(BUTTON, List.of(video), List.of(new ScreenBox(0.1, 0.42, 0.9, 0.62))))
                .isFalse();
    }

    @Test
    void spinnersOnTheTargetAndFarFromItDoNotExcuseAPopup() {
        assertThat(Staleness.spoils(
                        BUTTON,
                        List.of(POPUP),
                        List.of(new ScreenBox(0.48, 0.505, 0.52, 0.525), new ScreenBox(0.9, 0.95, 0.95, 0.97))))
                .isTrue();
    }

    @Test
    void aCursorBlinkingInTheTargetDoesNotCount() {
        assertThat(Staleness.spoils(BUTTON, List.of(new ScreenBox(0.41, 0.5, 0.425, 0.53)), List.of()))
                .isFalse();
    }
}
