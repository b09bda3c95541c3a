package io.physiclaw.simulator.phone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.simulator.world.Fraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GesturesTest {
    @ParameterizedTest
    @CsvSource({"IOS, 40, home", "IOS, 50, clock", "ANDROID, 40, clock"})
    void iosIgnoresTheBriefestTaps(Platform platform, int ms, String screen) {
        var finger = new Finger(platform);

        finger.press(finger.find("Clock"), ms, 1000);

        assertThat(finger.screen()).isEqualTo(screen);
    }

    @ParameterizedTest
    @CsvSource({"IOS, 490, false", "IOS, 500, true", "ANDROID, 390, false", "ANDROID, 400, true"})
    void aLongPressTakesThePlatformsTime(Platform platform, int ms, boolean opensMenu) {
        var finger = new Finger(platform);
        finger.tap("Messages", "Book Club");

        finger.press(finger.find("Which chapter?"), ms, 1000);

        assertThat(finger.screen()).isEqualTo(opensMenu ? "messages/Book Club/menu" : "messages/Book Club");
    }

    @ParameterizedTest
    @CsvSource({"30, false", "90, true", "300, true", "310, false"})
    void aDoubleTapNeedsTheRightGap(int gapMs, boolean liked) {
        var finger = new Finger(Platform.ANDROID);
        finger.tap("Messages", "Book Club");
        Fraction message = finger.find("Which chapter?");

        finger.press(message, 90, gapMs);
        finger.press(message, 90, 1000);

        assertThat(finger.texts().contains("Liked")).isEqualTo(liked);
    }

    @ParameterizedTest
    @CsvSource({"0.015, clock", "0.04, home"})
    void slidingPastTheSlopCancelsATap(double slide, String screen) {
        var finger = new Finger(Platform.IOS);
        Fraction clock = finger.find("Clock");

        finger.swipe(clock, new Fraction(clock.x() + slide, clock.y()), 0, 0);

        assertThat(finger.screen()).isEqualTo(screen);
    }

    @ParameterizedTest
    @CsvSource({"IOS, 0.97, home", "ANDROID, 0.97, home", "IOS, 0.9, clock", "ANDROID_BUTTONS, 0.97, clock"})
    void homeIsASwipeFromTheBottomEdge(Platform platform, double fromY, String screen) {
        var finger = new Finger(platform);
        finger.tap("Clock");

        finger.swipe(new Fraction(0.5, fromY), new Fraction(0.5, 0.3), 80, 60);

        assertThat(finger.screen()).isEqualTo(screen);
    }

    @ParameterizedTest
    @CsvSource({
        "IOS, 0.02, 0.9, 260, true",
        "IOS, 0.02, 0.4, 80, false",
        "IOS, 0.15, 0.9, 80, false",
        "IOS, 0.98, 0.1, 80, false",
        "ANDROID, 0.02, 0.4, 80, true",
        "ANDROID, 0.98, 0.6, 80, true",
        "ANDROID, 0.02, 0.9, 260, false",
        "ANDROID_BUTTONS, 0.02, 0.9, 80, false"
    })
    void backIsASwipeFromASide(Platform platform, double fromX, double toX, int holdMs, boolean goesBack) {
        var finger = new Finger(platform);
        finger.tap("Settings", "Wi-Fi");

        finger.swipe(new Fraction(fromX, 0.5), new Fraction(toX, 0.5), holdMs, 60);

        assertThat(finger.screen()).isEqualTo(goesBack ? "settings" : "settings/Wi-Fi");
    }

    @Test
    void threeButtonsHaveBackAtTheLeft() {
        var finger = new Finger(Platform.ANDROID_BUTTONS);
        finger.tap("Settings", "Wi-Fi");

        finger.press(new Fraction(0.22, 0.975), 90, 1000);
        assertThat(finger.screen()).isEqualTo("settings");

        finger.press(new Fraction(0.5, 0.975), 90, 1000);
        assertThat(finger.screen()).isEqualTo("home");
    }

    @Test
    void aListFollowsTheTipAndCoastsOnlyIfItLeftWhileMoving() {
        assertThat(distanceScrolled(200)).isCloseTo(0.185, within(0.01));
        assertThat(distanceScrolled(0)).isGreaterThan(0.3);
    }

    @Test
    void aTipThatRestsOnARowCanStillScrollItsList() {
        var finger = new Finger(Platform.ANDROID);
        finger.tap("Settings");

        finger.drag(finger.find("Sounds"), 0, -200, 900);

        assertThat(finger.screen()).isEqualTo("settings");
        assertThat(finger.texts()).doesNotContain("Wi-Fi");
    }

    @Test
    void aNewScreenAnimatesAndThenHoldsStill() {
        var finger = new Finger(Platform.IOS);
        finger.press(finger.find("Clock"), 90, 100);
        long midway = finger.phone.truth().changedAtMs();

        finger.pass(200);
        long arrived = finger.phone.truth().changedAtMs();
        finger.press(new Fraction(0.5, 0.9), 90, 1000);

        assertThat(arrived).isEqualTo(midway + 200);
        assertThat(finger.phone.truth().changedAtMs()).isEqualTo(arrived);
    }

    private static double distanceScrolled(int holdAfterMs) {
        var finger = new Finger(Platform.IOS);
        finger.tap("Settings");
        double before = finger.find("Display").y();
        finger.swipe(new Fraction(0.5, 0.7), new Fraction(0.5, 0.5), 80, holdAfterMs);
        return before - finger.find("Display").y();
    }
}
