package io.physiclaw.vision.layout;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.vision.image.Box;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    @ParameterizedTest
    @CsvSource({"0.55, 1, false", "0.3, 1, true", "0.53, 0.64, true"})
    void aKeyboardIsNoDialogButWhatStandsAboveItIs(double top, double bottom, boolean dialog) {
        var bright = new Overlay(Overlay.Kind.DIALOG, new Box(0, top, 1, bottom));
        var layout = new Layout(
                List.of(), List.of(), List.of(), List.of(), new Box(0, 0, 1, 0.05), Optional.of(bright), 0.46);

        assertThat(layout.withKeysAt(new Box(0, 0.66, 1, 0.91)).dialog().isPresent())
                .isEqualTo(dialog);
    }
}
