package io.physiclaw.simulator.apps;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.phone.Finger;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.world.Fraction;
import java.util.List;
import org.junit.jupiter.api.Test;

class AppsTest {
    private final Finger finger = new Finger(Platform.IOS);

    @Test
    void theWordBesideASwitchTurnsItsAlarmOn() {
        finger.tap("Clock", "Off");

        assertThat(finger.state("clock", ClockApp.State.class).alarms())
                .filteredOn(ClockApp.Alarm::on)
                .extracting(ClockApp.Alarm::label)
                .containsExactly("Weekend", "Bedtime");
    }

    @Test
    void settingsScrollsToItsEndAndKeepsItsPlace() {
        finger.tap("Settings");
        assertThat(finger.texts()).doesNotContain("Backup");

        for (int i = 0; i < 4; i++) {
            finger.swipe(new Fraction(0.5, 0.8), new Fraction(0.5, 0.2), 80, 200);
        }
        finger.tap("Backup", "On", "Back");

        assertThat(finger.state("settings", SettingsApp.State.class).switches())
                .hasSizeGreaterThan(30)
                .containsEntry("Backup", false);
        assertThat(finger.texts()).contains("Backup", "Version").doesNotContain("Wi-Fi");
    }

    @Test
    void aMessagesMenuCopiesAndDeletes() {
        finger.tap("Messages", "外卖骑手");

        for (String choice : List.of("Copy", "Delete")) {
            finger.press(finger.find("好的，请放在前台"), 1300, 1000);
            finger.tap(choice);
        }

        MessagesApp.State state = finger.state("messages", MessagesApp.State.class);
        assertThat(finger.clipboard()).isEqualTo("好的，请放在前台");
        assertThat(state.threads().get(1).messages()).hasSize(2).noneMatch(MessagesApp.Message::mine);
    }

    @Test
    void theCartAddsUp() {
        finger.tap("Shop");
        var addFirstGood =
                new Fraction(finger.find("Add").x(), finger.find("黄焖鸡米饭").y());
        finger.press(addFirstGood, 90, 1000);
        finger.press(addFirstGood, 90, 1000);
        assertThat(finger.state("shop", ShopApp.State.class))
                .isEqualTo(new ShopApp.State(List.of(new ShopApp.CartLine("黄焖鸡米饭", 2)), 44, List.of(), 0));

        finger.tap("Cart (2)", "Remove", "Remove");

        assertThat(finger.texts()).contains("Your cart is empty", "Total ¥0");
    }
}
