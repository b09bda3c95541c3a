package io.physiclaw.simulator.apps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.simulator.phone.Finger;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.world.Fraction;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ControlsTest {
    @ParameterizedTest
    @CsvSource({"IOS, 32", "ANDROID, 60"})
    void aWheelFollowsTheTipSnapsAndGoesRound(Platform platform, int pitch) {
        Finger finger = inParking(platform);

        finger.drag(finger.find("09"), 0, -(2.3 * pitch + 10), 80);
        finger.tap("59");

        assertThat(parking(finger).until()).isEqualTo("11:59");
        assertThat(finger.find("11").y()).isCloseTo(finger.find("59").y(), within(1e-6));
    }

    @ParameterizedTest
    @EnumSource(names = {"IOS", "ANDROID"})
    void aFlickedWheelSpinsOnAndOneOfWordsStopsAtItsEnd(Platform platform) {
        Finger finger = inParking(platform);
        Fraction zone = finger.find("Abbey Road");
        finger.drag(zone, 0, 100, 80);
        assertThat(parking(finger).zone()).isEqualTo("Abbey Road");

        finger.slide(zone, new Fraction(zone.x(), zone.y() - 0.19), 80, 0);
        String atLift = parking(finger).zone();
        finger.pass(5000);

        assertThat(parking(finger).zone()).isGreaterThan(atLift);
    }

    @Test
    void aTicketsNumberShowsOnlyForAMoment() {
        Finger finger = inParking(Platform.IOS);
        String toast = "Your ticket is " + parking(finger).nextNumber();

        finger.tap("Start");
        assertThat(finger.texts()).contains(toast);
        finger.pass(600);
        assertThat(finger.texts()).doesNotContain(toast);
    }

    @ParameterizedTest
    @CsvSource({"IOS, false", "ANDROID, true"})
    void aSliderFollowsItsThumbAndOnlyOnAndroidATapOnItsTrack(Platform platform, boolean jumps) {
        var finger = new Finger(platform);
        finger.tap("Music", "Sound");
        Fraction thumb = finger.findFirst("slider");

        finger.swipe(thumb, new Fraction(0.5, thumb.y()), 900, 200);
        assertThat(music(finger).volume()).isEqualTo(50);
        finger.press(new Fraction(0.8, thumb.y()), 90, 1000);
        assertThat(music(finger).volume() > 80).isEqualTo(jumps);
    }

    @Test
    void eachCarouselScrollsByItself() {
        var finger = new Finger(Platform.ANDROID);
        finger.tap("Music");

        finger.drag(finger.find("Paper Moon"), -170, 0, 80);
        finger.tap("Night Bus");

        assertThat(finger.texts()).contains("Blue Hour").doesNotContain("Low Tide");
        assertThat(music(finger).playing()).isEqualTo("Night Bus");
    }

    @ParameterizedTest
    @CsvSource({"80, 0", "700, 2"})
    void aRowMovesOnlyIfItIsHeldFirst(int holdMs, int place) {
        var finger = new Finger(Platform.IOS);
        finger.tap("Music", "Up next");

        finger.drag(finger.find("Morning Bell"), 0, 112, holdMs);

        assertThat(music(finger).queue().indexOf("Morning Bell")).isEqualTo(place);
    }

    @ParameterizedTest
    @EnumSource(names = {"IOS", "ANDROID"})
    void aTapOnACoastingListOnlyStopsIt(Platform platform) {
        var finger = new Finger(platform);
        finger.tap("Utilities", "Contacts");
        assertThat(finger.state("contacts", ContactsApp.State.class).contacts()).hasSizeGreaterThan(100);

        finger.slide(new Fraction(0.5, 0.9), new Fraction(0.5, 0.25), 80, 0);
        finger.pass(200);
        finger.press(new Fraction(0.5, 0.5), 90, 0);
        List<String> caught = finger.texts().stream().skip(1).toList();
        finger.pass(2000);

        assertThat(finger.screen()).isEqualTo("contacts");
        assertThat(finger.texts()).containsAll(caught);
    }

    @Test
    void aSearchFieldsButtonClearsIt() {
        var finger = new Finger(Platform.IOS);
        finger.tap("Utilities", "Contacts", "Search");
        finger.keys("z", "z");
        assertThat(finger.texts()).contains("No Results");

        finger.tap("close");
        assertThat(finger.state("contacts", ContactsApp.State.class).query()).isEmpty();
    }

    @Test
    void chatsSendsByAnIconAndShowsTimesInItsBubbles() {
        var finger = new Finger(Platform.IOS);
        finger.tap("Chats", "Landlord", "Message");
        finger.keys("H", "i", "send");

        assertThat(finger.state("chats", MessagesApp.State.class)
                        .threads()
                        .get(1)
                        .messages())
                .endsWith(new MessagesApp.Message("Hi", "", true, false));
        assertThat(finger.texts())
                .filteredOn(text -> text.matches("\\d\\d:\\d\\d"))
                .hasSize(5);
    }

    private static Finger inParking(Platform platform) {
        var finger = new Finger(platform);
        finger.tap("search");
        finger.keys("p", "a");
        finger.press(finger.findFirst("Parking"), 90, 1000);
        return finger;
    }

    private static ParkingApp.State parking(Finger finger) {
        return finger.state("parking", ParkingApp.State.class);
    }

    private static MusicApp.State music(Finger finger) {
        return finger.state("music", MusicApp.State.class);
    }
}
