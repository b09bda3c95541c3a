package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.phone.Views.at;
import static io.physiclaw.orchestrator.phone.Views.sized;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.fake.FakeList;
import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.fake.Scenes;
import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.orchestrator.session.Interruption;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class InterruptionsTest extends RigTestBase {
    private static final View APP = Scenes.of(Screen.Kind.APP, at(0.5, 0.1, "Deliveries"));
    private static final View SWITCHER = Scenes.of(Screen.Kind.SWITCHER, sized(0.5, 0.25, 0.016, "Deliveries"));
    private static final View HOME = Scenes.of(Screen.Kind.HOME, at(0.2, 0.2, "Clock"));

    @ParameterizedTest
    @EnumSource
    void scrollingStopsAtOnce(Interruption interruption) {
        var list = new FakeList(rig, FakeList.numbered(60));
        list.afterSwipe = () -> list.dressing = view -> after(interruption, view);
        list.show();

        ToolResponse response = rig.call("scroll_to", Map.of("text", "Parcel 60"));

        assertStopped(response, 1, interruption, "\"Parcel 60\" was not found yet.");
    }

    @Test
    void aDialogThatComesAsTheArmSetsOutGetsNoSwipe() {
        new FakeList(rig, FakeList.numbered(60)).show();
        rig.arm.onMove = () -> rig.arm.screen = FakeScreen.of(Scenes.withAlert(APP));

        ToolResponse response = rig.call("scroll_to", Map.of("text", "Parcel 60"));

        assertThat(response.report()).contains(Interruption.DIALOG.sentence(), "Nothing was touched.");
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void aDialogWithNoOutlineIsKnownByTheDimming() {
        var list = new FakeList(rig, FakeList.numbered(60));
        list.dressing = view -> lit(view, 240);
        list.afterSwipe = () -> list.dressing = view -> lit(view, 150);
        list.show();

        assertStopped(rig.call("scroll_to", Map.of("text", "Parcel 60")), 1, Interruption.DIALOG, "not found yet.");
    }

    @ParameterizedTest
    @CsvSource({
        "DIALOG, 1, Nothing was quit.",
        "LOCK, 2, Nothing was quit.",
        "DIALOG, 3, may still be running.",
        "LOCK, 4, The app was quit."
    })
    void quittingSaysHowFarItGot(Interruption interruption, int gestures, String progress) {
        List<View> screens =
                List.of(Views.with(SWITCHER, at(0.5, 0.1, "Clock")), SWITCHER, Scenes.of(Screen.Kind.SWITCHER), HOME);
        rig.show(FakeScreen.of(APP));
        rig.arm.onLanding = () -> {
            View next = screens.get(rig.arm.landings.size() - 1);
            rig.arm.screen = FakeScreen.of(rig.arm.landings.size() == gestures ? after(interruption, next) : next);
        };

        assertStopped(rig.call("force_quit", Map.of()), gestures, interruption, progress);
    }

    @Test
    void anAppWithItsKeyboardUpIsQuitWithNoSwipeOnTheHomeScreen() {
        List<View> screens = List.of(Views.with(SWITCHER, at(0.5, 0.1, "Clock")), SWITCHER, HOME);
        rig.show(FakeScreen.of(Scenes.withKeyboard(APP)));
        rig.arm.onLanding = () -> rig.arm.screen = FakeScreen.of(screens.get(rig.arm.landings.size() - 1));

        assertThat(rig.call("force_quit", Map.of()).report()).startsWith("Force-quit");
        assertThat(rig.arm.landings).hasSize(3);
    }

    @ParameterizedTest
    @EnumSource(names = {"DIALOG", "LOCK"})
    void openingAnAppStopsAtOnce(Interruption interruption) {
        rig.show(FakeScreen.of(APP));
        rig.arm.onLanding = () -> rig.arm.screen = FakeScreen.of(after(interruption, HOME));

        assertStopped(rig.call("open_app", Map.of("name", "Clock")), 1, interruption, "The app was not opened.");
    }

    @ParameterizedTest
    @EnumSource
    void digitsStopAtOnce(Interruption interruption) {
        View keypad = Views.withKeypad(APP, "123456789 0 ");
        rig.show(FakeScreen.of(keypad));
        rig.arm.onLanding = () -> rig.arm.screen = FakeScreen.of(after(interruption, keypad));

        assertStopped(rig.call("type_text", Map.of("text", "507")), 1, interruption, "1 of 3 digits were tapped.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"force_quit", "read_list"})
    void aDarkPhoneIsNotTouched(String tool) {
        rig.show(FakeScreen.of(Scenes.dark()));

        assertThat(rig.call(tool, Map.of()).report()).contains("unlock_phone", "Nothing was touched.");
        assertThat(rig.arm.landings).isEmpty();
    }

    private void assertStopped(ToolResponse response, int gestures, Interruption interruption, String progress) {
        assertThat(response.report())
                .startsWith("Stopped after gesture %d. %s".formatted(gestures, interruption.sentence()))
                .contains(progress);
        assertThat(response.failure()).contains(Problem.Kind.SCREEN_CHANGED);
        assertThat(response.view()).isPresent();
        assertThat(rig.arm.landings).hasSize(gestures);
    }

    private static View after(Interruption interruption, View page) {
        return switch (interruption) {
            case LOCK -> Scenes.dark();
            case DIALOG -> Scenes.withAlert(page);
            case CLOSED_APP -> HOME;
        };
    }

    private static View lit(View page, double level) {
        View.Builder view = page.toBuilder();
        view.getQualityBuilder().setHighlightLevel(level);
        return view.build();
    }
}
