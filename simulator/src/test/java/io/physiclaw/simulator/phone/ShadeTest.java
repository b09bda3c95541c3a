package io.physiclaw.simulator.phone;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.world.Fraction;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShadeTest {
    @ParameterizedTest
    @EnumSource
    void itPilesAThreadsMessagesAndLeadsToThem(Platform platform) {
        Finger finger = inShade(platform);
        assertThat(finger.texts()).contains("Invoice", "Second").doesNotContain("First");

        finger.tap("2", "First");

        assertThat(finger.screen()).isEqualTo("messages/Family");
        assertThat(shown(finger)).containsExactly(new Notifications.Shown("Mail", "Garage", "Invoice"));
    }

    @ParameterizedTest
    @EnumSource(names = {"IOS", "ANDROID"})
    void aSwipeDismissesOneAndHomeReturnsToTheApp(Platform platform) {
        Finger finger = inShade(platform);

        finger.drag(new Fraction(0.8, finger.find("Invoice").y()), -200, 0, 80);
        finger.home();

        assertThat(shown(finger)).extracting(Notifications.Shown::text).containsExactly("Second", "First");
        assertThat(finger.screen()).isEqualTo("clock");
    }

    private static Finger inShade(Platform platform) {
        var finger = new Finger(platform);
        finger.tap("Clock");
        finger.phone.receive("Family", "First");
        finger.phone.receive("Family", "Second");
        finger.phone.receive("Mail", "Garage", "Invoice");
        finger.pass(7000);
        finger.drag(new Fraction(0.2, 0.02), 0, 300, 80);
        return finger;
    }

    private static List<Notifications.Shown> shown(Finger finger) {
        return finger.state("notifications", Notifications.State.class).shown();
    }
}
