package io.physiclaw.simulator.phone;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.world.Fraction;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SwitchingTest {
    private static final Fraction MIDDLE = new Fraction(0.5, 0.55);

    @ParameterizedTest
    @EnumSource
    void anAppKeepsItsScreenUntilItsCardIsSwipedAway(Platform platform) {
        Finger finger = clockThenWiFi(platform);
        finger.home();
        finger.tap("Settings");
        assertThat(finger.screen()).isEqualTo("settings/Wi-Fi");

        openSwitcher(finger, platform);
        if (platform == Platform.IOS) {
            assertThat(finger.find("Settings").x()).isGreaterThan(0.8);
            finger.swipe(new Fraction(0.85, 0.5), new Fraction(0.35, 0.5), 80, 60);
        }
        finger.swipe(new Fraction(0.5, 0.75), new Fraction(0.5, 0.1), 80, 60);

        assertThat(finger.state("switcher", Shell.State.class))
                .isEqualTo(new Shell.State(List.of("Clock"), List.of("Settings")));
        finger.home();
        finger.tap("Settings");
        assertThat(finger.screen()).isEqualTo("settings");
    }

    @ParameterizedTest
    @CsvSource({"IOS, clock", "ANDROID, settings/Wi-Fi"})
    void theMiddleCardIsThePreviousAppOnlyOnIos(Platform platform, String screen) {
        Finger finger = clockThenWiFi(platform);
        openSwitcher(finger, platform);

        finger.press(MIDDLE, 90, 1000);

        assertThat(finger.screen()).isEqualTo(screen);
    }

    @Test
    void aShortSwipeDoesNotQuit() {
        Finger finger = clockThenWiFi(Platform.ANDROID);
        openSwitcher(finger, Platform.ANDROID);

        finger.swipe(MIDDLE, new Fraction(0.5, 0.45), 80, 200);

        assertThat(finger.state("switcher", Shell.State.class).quits()).isEmpty();
    }

    @Test
    void theOrderOfAppsHoldsAfterAQuickSwitchUntilOneIsUsed() {
        Finger finger = clockThenWiFi(Platform.IOS);
        finger.home();
        finger.tap("Shop");

        alongTheBottom(finger, 0.2, 0.8);
        assertThat(finger.screen()).isEqualTo("settings/Wi-Fi");
        alongTheBottom(finger, 0.8, 0.2);
        assertThat(finger.screen()).isEqualTo("shop");
        alongTheBottom(finger, 0.2, 0.8);
        alongTheBottom(finger, 0.2, 0.8);
        assertThat(finger.screen()).isEqualTo("clock");

        finger.press(new Fraction(0.5, 0.85), 90, 500);
        alongTheBottom(finger, 0.2, 0.8);
        assertThat(finger.screen()).isEqualTo("shop");
    }

    @ParameterizedTest
    @CsvSource({"ANDROID_BUTTONS, 0.77, 0.23", "ANDROID_BUTTONS_REVERSED, 0.23, 0.77"})
    void aDoubleTapOnRecentsGoesToThePreviousAppAndBack(Platform platform, double recentsX, double backX) {
        Finger finger = clockThenWiFi(platform);

        finger.doubleTap(new Fraction(recentsX, 0.975));
        assertThat(finger.screen()).isEqualTo("clock");
        finger.doubleTap(new Fraction(recentsX, 0.975));
        finger.press(new Fraction(backX, 0.975), 90, 1000);
        assertThat(finger.screen()).isEqualTo("settings");
    }

    @Test
    void notesIsOnTheSecondPageWhichASecondHomeLeavesOnAndroid() {
        var finger = new Finger(Platform.ANDROID);
        finger.swipe(new Fraction(0.7, 0.6), new Fraction(0.4, 0.6), 80, 200);
        assertThat(finger.texts()).doesNotContain("Notes");

        finger.openNotes();
        finger.home();
        assertThat(finger.texts()).contains("Notes").doesNotContain("Clock");
        finger.home();
        assertThat(finger.texts()).contains("Clock").doesNotContain("Notes");
    }

    private static Finger clockThenWiFi(Platform platform) {
        var finger = new Finger(platform);
        finger.tap("Clock");
        finger.home();
        finger.tap("Settings", "Wi-Fi");
        return finger;
    }

    private static void openSwitcher(Finger finger, Platform platform) {
        if (platform.hasButtons()) {
            finger.tap("recents");
        } else {
            finger.swipe(new Fraction(0.5, 0.98), new Fraction(0.5, 0.87), 80, 600);
        }
        assertThat(finger.screen()).isEqualTo("switcher");
    }

    private static void alongTheBottom(Finger finger, double fromX, double toX) {
        finger.slide(new Fraction(fromX, 0.985), new Fraction(toX, 0.985), 80, 60);
        finger.pass(500);
    }
}
