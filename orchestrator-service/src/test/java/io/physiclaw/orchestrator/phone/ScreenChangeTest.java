package io.physiclaw.orchestrator.phone;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenChangeTest {
    private static final ScreenBox BUTTON = new ScreenBox(0.4, 0.5, 0.6, 0.53);
    private static final ScreenBox POPUP = new ScreenBox(0.1, 0.3, 0.9, 0.7);

    @Test
    void aPopupOrOneChangedDigitUnderTheTargetSpoilsIt() {
        assertThat(spoils(BUTTON, List.of(POPUP), List.of())).isTrue();
        assertThat(spoils(BUTTON, List.of(new ScreenBox(0.57, 0.505, 0.585, 0.523)), List.of()))
                .isTrue();
    }

    @Test
    void aClockOrAVideoElsewhereDoesNot() {
        assertThat(spoils(
                        BUTTON,
                        List.of(new ScreenBox(0.1, 0.02, 0.2, 0.04), new ScreenBox(0, 0.1, 1, 0.45)),
                        List.of()))
                .isFalse();
    }

    @Test
    void aTargetThatWasMovingMayGoOnMoving() {
        var video = new ScreenBox(0, 0.4, 1, 0.65);

        assertThat(spoils(BUTTON, List.of(video), List.of(new ScreenBox(0.1, 0.42, 0.9, 0.62))))
                .isFalse();
    }

    @Test
    void spinnersOnTheTargetAndFarFromItDoNotExcuseAPopup() {
        assertThat(spoils(
                        BUTTON,
                        List.of(POPUP),
                        List.of(new ScreenBox(0.48, 0.505, 0.52, 0.525), new ScreenBox(0.9, 0.95, 0.95, 0.97))))
                .isTrue();
    }

    @Test
    void aCursorBlinkingInTheTargetDoesNotCount() {
        assertThat(spoils(BUTTON, List.of(new ScreenBox(0.41, 0.5, 0.425, 0.53)), List.of()))
                .isFalse();
    }

    @Test
    void theCursorOfAPageThatIsZoomedOutIsAChangeButNoMotion() {
        var blink = new ScreenChange(true, List.of(new ScreenBox(0.431, 0.209, 0.437, 0.22)), 0);
        var spinner = new ScreenChange(true, List.of(new ScreenBox(0.48, 0.505, 0.5, 0.515)), 0);

        assertThat(blink.withoutCursors().isNone()).isFalse();
        assertThat(blink.withoutCursorsOfAnySize().isNone()).isTrue();
        assertThat(spinner.withoutCursorsOfAnySize().isNone()).isFalse();
    }

    /** In points, as the camera measures cursors, then digits, a dot and the edge of a sheet. */
    @ParameterizedTest
    @CsvSource({
        "3, 16, true",
        "6, 23, true",
        "4, 45, true",
        "11, 18, false",
        "13, 25, false",
        "3, 3, false",
        "3, 300, false"
    })
    void aCursorIsAThinUprightBarOfAnyTextSize(double width, double height, boolean cursor) {
        ScreenChange change = changed(new ScreenBox(0.3, 0.3, 0.3 + width / 390, 0.3 + height / 844));

        assertThat(change.withoutCursors().isNone()).isEqualTo(cursor);
        assertThat(change.cursors()).hasSize(cursor ? 1 : 0);
    }

    @Test
    void aClockIsWhatLiesInTheViewsOwnStatusBar() {
        ScreenChange high = changed(new ScreenBox(0.1, 0.04, 0.2, 0.055));
        ScreenChange low = changed(new ScreenBox(0.1, 0.05, 0.2, 0.07));
        View fullScreen =
                View.newBuilder().setScreen(Screen.getDefaultInstance()).build();

        assertThat(low.withoutClock(withStatusBar(0.075)).isNone()).isTrue();
        assertThat(high.withoutClock(withStatusBar(0.03)).isNone()).isFalse();
        assertThat(high.withoutClock(fullScreen).isNone()).isFalse();
        assertThat(high.withoutClock().isNone()).isTrue();
        assertThat(low.withoutClock().isNone()).isFalse();
    }

    @Test
    void framesThatCannotBeComparedNeverPassForUnchanged() {
        var unknown = new ScreenChange(false, List.of(), 0);

        assertThat(unknown.withoutCursors()
                        .withoutClock()
                        .under(BUTTON, List.of())
                        .isNone())
                .isFalse();
        assertThat(unknown.isAtRest()).isFalse();
    }

    @Test
    void aDoubtAboutOneRegionReachesOnlyTheTargetsInIt() {
        var doubtful = new ScreenChange(false, List.of(POPUP), POPUP.area());

        assertThat(doubtful.under(BUTTON, List.of()).comparable()).isFalse();
        assertThat(doubtful.under(new ScreenBox(0.4, 0.9, 0.6, 0.93), List.of()).isNone())
                .isTrue();
    }

    private static View withStatusBar(double bottom) {
        return View.newBuilder()
                .setScreen(Screen.newBuilder().setStatusBar(new ScreenBox(0, 0, 1, bottom).message()))
                .build();
    }

    private static ScreenChange changed(ScreenBox region) {
        return new ScreenChange(true, List.of(region), region.area());
    }

    private static boolean spoils(ScreenBox target, List<ScreenBox> changed, List<ScreenBox> wasMoving) {
        return !new ScreenChange(true, changed, 0).under(target, wasMoving).isNone();
    }
}
