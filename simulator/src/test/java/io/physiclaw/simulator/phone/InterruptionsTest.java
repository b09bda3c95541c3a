package io.physiclaw.simulator.phone;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.world.Fraction;
import org.junit.jupiter.api.Test;

class InterruptionsTest {
    private final Finger finger = new Finger(Platform.IOS);

    @Test
    void lockedAndUnlockedItIsWhereItWas() {
        finger.tap("Clock");

        finger.phone.setLocked(true);
        assertThat(finger.screen()).isEqualTo("dark");

        finger.phone.setLocked(false);
        assertThat(finger.screen()).isEqualTo("clock");
    }

    @Test
    void anAlertTakesEveryTouchUntilItIsClosed() {
        Fraction clock = finger.find("Clock");
        finger.phone.setAlert(true);

        finger.press(clock, 90, 1000);
        assertThat(finger.screen()).isEqualTo("home/alert");
        finger.tap("Close");
        assertThat(finger.screen()).isEqualTo("home");

        finger.phone.setAlert(true);
        finger.phone.setAlert(false);
        assertThat(finger.screen()).isEqualTo("home");
    }

    @Test
    void aToastRefusesOnePressAndIsGoneWithinASecond() {
        finger.phone.setRefusing(true);

        finger.press(finger.find("Clock"), 90, 100);
        assertThat(finger.texts()).contains("Busy. Try again later");
        finger.pass(900);
        assertThat(finger.texts()).doesNotContain("Busy. Try again later");
        assertThat(finger.screen()).isEqualTo("home");

        finger.tap("Clock");
        assertThat(finger.screen()).isEqualTo("clock");
    }
}
