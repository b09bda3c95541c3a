package io.physiclaw.orchestrator.tools.typing;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.fake.FakeArm;
import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.tools.ToolResponse;
import io.physiclaw.orchestrator.touch.Touch;
import io.physiclaw.orchestrator.touch.TouchPurpose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KeyboardWatchTest extends RigTestBase {
    private static final String TEXT = "thursdayatthestation";
    private static final FakeScreen KEYBOARD =
            FakeScreen.of(at(0.5, 0.2, "Note")).with(Drawn.rows(Drawn.QWERTY));
    private static final FakeScreen CHECKOUT = FakeScreen.of(at(0.5, 0.6, "Total ¥499.00"), at(0.5, 0.8, "Pay now"));

    @BeforeEach
    void raiseKeyboard() {
        rig.show(KEYBOARD);
    }

    static IntStream delaysMs() {
        return IntStream.iterate(0, delay -> delay < 2400, delay -> delay + 70);
    }

    @ParameterizedTest
    @MethodSource("delaysMs")
    void atMostOneKeyLandsAfterTheCameraCouldHaveSeenTheKeyboardGo(int delayMs) {
        assertStopsInTimeAndSaysSo(delayMs);
    }

    @ParameterizedTest
    @MethodSource("delaysMs")
    void theSameHoldsWhereTheMachineHidesTheKeys(int delayMs) {
        hideAllFromTheLowerRows();

        assertStopsInTimeAndSaysSo(delayMs);
    }

    @Test
    void keysInSightAreTypedWithoutParkingAndEachPassesTheGate() {
        List<Touch> admitted = new ArrayList<>();
        rig.gate = (touch, screen) -> admitted.add(touch);
        showTextAfterLastKey();

        assertThat(type(Map.of("enter", true)).report()).startsWith("Typed 20 characters | field: matches");
        assertThat(rig.arm.parkings).as("after the text, and after Enter").isEqualTo(2);
        assertThat(rig.arm.landings).hasSize(21).hasSameSizeAs(admitted);
        assertThat(admitted.get(20).purpose()).isInstanceOf(TouchPurpose.App.class);
    }

    @Test
    void hiddenKeysAreUncoveredWithoutParking() {
        hideAllFromTheLowerRows();
        showTextAfterLastKey();

        assertThat(type(Map.of()).report()).startsWith("Typed 20 characters | field: matches");
        assertThat(rig.arm.parkings).isEqualTo(1);
    }

    @Test
    void noKeyFollowsAFrameThatLacksKeysWhichShouldShow() {
        rig.arm.onLanding = () -> rig.time.after(100, () -> rig.arm.screen = CHECKOUT);

        assertThat(type(Map.of()).report()).startsWith("Stopped after 1 of 20 characters, ");
        assertThat(rig.arm.landings).hasSize(1);
    }

    @Test
    void aSheetThatLeavesOneRowOfKeysStopsTheTyping() {
        rig.arm.onLanding =
                () -> rig.arm.screen = CHECKOUT.with(KEYBOARD.legends().subList(0, 10));

        assertThat(type(Map.of()).failure()).contains(Problem.Kind.SCREEN_CHANGED);
        assertThat(rig.arm.landings).hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void enterIsNotTappedOnceSomethingHasTakenItsPlace() {
        showTextAfterLastKey();
        rig.vision.onQuestion = question -> {
            if (question.hasReadKeyLayer() && rig.arm.landings.size() == TEXT.length()) {
                rig.show(CHECKOUT);
            }
        };

        assertThat(type(Map.of("enter", true)).report())
                .contains("field: matches", "Enter was not tapped. The screen under the target has changed");
        assertThat(rig.arm.landings).hasSize(TEXT.length());
    }

    @Test
    void aKeyboardThatGoesJustBeforeTheLastKeyIsNotReportedAsTyped() {
        rig.arm.onLanding = () -> {
            if (rig.arm.landings.size() == TEXT.length() - 1) {
                rig.time.after(520, () -> rig.arm.screen = CHECKOUT);
            }
        };

        assertThat(type(Map.of()).report()).startsWith("Stopped after 19 of 20 characters and perhaps one more");
    }

    private void assertStopsInTimeAndSaysSo(int delayMs) {
        rig.arm.onLanding = () -> {
            rig.arm.onLanding = () -> {};
            rig.time.after(delayMs, () -> rig.arm.screen = CHECKOUT);
        };

        ToolResponse response = type(Map.of());

        long visibleMs = rig.arm.landings.get(0).atMs() + delayMs + rig.maps.cameraLagMs() + FakeArm.FRAME_MS;
        assertThat(rig.arm.landings).filteredOn(key -> key.atMs() > visibleMs).hasSizeLessThanOrEqualTo(1);
        assertThat(response.failure()).contains(Problem.Kind.SCREEN_CHANGED);
        Matcher said = Pattern.compile("Stopped after (\\d+) of 20 characters(?: and perhaps (one|2) more)?,")
                .matcher(response.report());
        assertThat(said.find()).as(response.report()).isTrue();
        int sure = Integer.parseInt(said.group(1));
        int perhaps = said.group(2) == null ? 0 : said.group(2).equals("one") ? 1 : 2;
        assertThat((int) rig.arm.landings.stream()
                        .filter(key -> key.screen().equals(KEYBOARD))
                        .count())
                .isBetween(sure, sure + perhaps);
        assertThat(rig.arm.landings).hasSize(sure + perhaps);
    }

    /** As a gantry's carriage does. */
    private void hideAllFromTheLowerRows() {
        double belowTopRowMm = rig.maps.aimAt(new ScreenPoint(0.5, 0.76)).yMm();
        rig.arm.hides = (carriage, point) -> carriage.yMm() < belowTopRowMm;
    }

    private void showTextAfterLastKey() {
        rig.arm.onLanding = () -> {
            if (rig.arm.landings.size() == TEXT.length()) {
                rig.arm.screen =
                        FakeScreen.of(at(0.5, 0.2, "Note"), at(0.5, 0.3, TEXT)).with(KEYBOARD.legends());
            }
        };
    }

    private ToolResponse type(Map<String, Object> options) {
        Map<String, Object> arguments = new HashMap<>(options);
        arguments.put("text", TEXT);
        return rig.call("type_text", arguments);
    }
}
