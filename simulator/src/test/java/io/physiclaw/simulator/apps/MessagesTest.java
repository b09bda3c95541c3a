package io.physiclaw.simulator.apps;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.phone.Finger;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.world.Fraction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private final Finger finger = new Finger(Platform.IOS);

    @Test
    void aMessageShowsABannerAndThenABadgeUntilItIsRead() {
        finger.phone.receive("Owner", "Set an alarm");
        finger.phone.receive("Owner", "For seven");
        finger.pass(1000);
        assertThat(finger.texts()).contains("Owner", "For seven");

        finger.pass(6000);
        assertThat(finger.texts()).contains("2").doesNotContain("Owner");
        finger.tap("Messages", "Owner");
        finger.home();

        assertThat(finger.texts()).contains("Messages").doesNotContain("2");
    }

    @Test
    void aScreenshotFromAndroidsQuickSettingsShowsTheAppBehindAndCanBeSent() {
        var android = new Finger(Platform.ANDROID_BUTTONS);
        android.tap("Clock");
        android.swipe(new Fraction(0.3, 0.02), new Fraction(0.3, 0.3), 80, 60);
        android.drag(new Fraction(0.5, 0.6), 0, 150, 80);
        android.tap("Screenshot");
        android.home();
        android.tap("Messages", "Family", "add");
        android.press(new Fraction(0.17, 0.19), 90, 1000);
        android.tap("Send");

        assertThat(android.screen()).isEqualTo("messages/Family");
        MessagesApp.Conversation family =
                android.state("messages", MessagesApp.State.class).threads().get(0);
        assertThat(family.messages()).last().isEqualTo(new MessagesApp.Message("", "clock", true, false));
    }

    @Test
    void anOpenThreadKeepsItsNewestMessageInViewAboveTheComposerWithNoBanner() {
        finger.tap("Messages", "Family", "Message");
        String words = "a message that is far too long for one line of a bubble";

        IntStream.range(0, 12).forEach(count -> finger.phone.receive("Family", words + " " + count));
        finger.pass(1000);
        assertThat(finger.texts()).doesNotContain("now", "Are you home for dinner?");
        finger.keys("O", "k", "Send");

        assertThat(String.join(" ", finger.texts())).contains(words + " 11 Ok");
        assertThat(finger.find("Ok").x()).isGreaterThan(0.8);
        assertThat(finger.find("Ok").y()).isLessThan(finger.find("Message").y());
        MessagesApp.Conversation family =
                finger.state("messages", MessagesApp.State.class).threads().get(0);
        assertThat(family.messages()).last().isEqualTo(new MessagesApp.Message("Ok", "", true, false));
        assertThat(family.unread()).isZero();
    }
}
