package io.physiclaw.simulator.phone;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.world.Fraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LauncherTest {
    private static final Fraction MIDDLE = new Fraction(0.5, 0.55);

    @ParameterizedTest
    @EnumSource
    void theDockHasNoCaptionsAndLongOnesAreCut(Platform platform) {
        var finger = new Finger(platform);
        assertThat(finger.texts())
                .doesNotContain("Camera", "Public Transport")
                .anyMatch(text -> text.matches("Public T.*…"));

        finger.tap("Camera");
        assertThat(finger.screen()).isEqualTo("camera");
    }

    @ParameterizedTest
    @CsvSource({"IOS, home/folder", "ANDROID, home"})
    void onlyAnIphoneReturnsToTheFolderThatAnAppCameFrom(Platform platform, String screen) {
        var finger = new Finger(platform);
        assertThat(finger.texts()).doesNotContain("Compass");
        finger.tap("Utilities", "Compass");
        assertThat(finger.screen()).isEqualTo("compass");

        finger.home();
        assertThat(finger.screen()).isEqualTo(screen);
    }

    @ParameterizedTest
    @CsvSource({"IOS, 0.8, search", "ANDROID, 0.2, drawer"})
    void searchFindsAnAppThatIsOnNoPageAboveHitsThatAreNotTheApp(Platform platform, double toY, String screen) {
        var finger = new Finger(platform);
        finger.swipe(MIDDLE, new Fraction(0.5, toY), 80, 60);
        assertThat(finger.screen()).isEqualTo(screen);
        finger.tap("search");
        finger.keys("w", "e", "a");
        assertThat(finger.texts()).contains("Weather Pro").doesNotContain("Clock");

        finger.tap("Weather Pro");
        assertThat(finger.screen()).isEqualTo("search/store");
        finger.tap("Back");
        finger.press(finger.findFirst("Weather"), 90, 1000);
        assertThat(finger.screen()).isEqualTo("weather");
        assertThat(finger.state("switcher", Shell.State.class).running()).containsExactly("Weather");
    }

    @Test
    void aSecondHomeOpensAnIphonesSwitcher() {
        var finger = new Finger(Platform.IOS);
        finger.tap("Clock");
        finger.home();
        finger.home();
        assertThat(finger.screen()).isEqualTo("switcher");

        finger.press(new Fraction(0.5, 0.92), 90, 1000);
        assertThat(finger.screen()).isEqualTo("home");
    }
}
