package io.physiclaw.orchestrator.touch;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.grpc.Context;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.session.Caller;
import io.physiclaw.orchestrator.tools.ToolResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TouchPipelineTest extends RigTestBase {
    private static final FakeScreen DRAFT = FakeScreen.of(at(0.5, 0.2, "Your draft"), at(0.5, 0.5, "Keep draft"));
    private static final FakeScreen DANGER = FakeScreen.of(at(0.5, 0.2, "Your draft"), at(0.5, 0.5, "Delete account"));
    private static final List<Double> BUTTON = List.of(0.4, 0.48, 0.6, 0.52);
    private static final Map<String, Object> AT_BUTTON = Map.of("bbox", BUTTON);
    private static final Map<String, Object> STEP = Map.of("tool_name", "tap", "arg", BUTTON);

    @BeforeEach
    void seeTheDraft() {
        rig.show(DRAFT);
        rig.peek();
    }

    static Stream<Arguments> aimedCalls() {
        return Stream.of(
                Arguments.of("tap", AT_BUTTON),
                Arguments.of("tap", Map.of("text", "Delete account")),
                Arguments.of("long_press", AT_BUTTON),
                Arguments.of("swipe", Map.of("bbox", BUTTON, "direction", "up")),
                Arguments.of("sequence", Map.of("actions", List.of(STEP, STEP))),
                Arguments.of("type_text", Map.of("bbox", BUTTON, "text", "hi")));
    }

    @Test
    void aTapLandsOnceParksAndReturnsWhatItBroughtUp() {
        rig.arm.onLanding = () -> rig.time.after(900, () -> rig.arm.screen = DANGER);

        ToolResponse response = rig.call("tap", AT_BUTTON);

        assertLandedOnceOnTheButton();
        assertThat(response.verdict()).isEqualTo(ChangeVerdict.CHANGED);
        assertThat(response.listing()).contains("Delete account");
        assertThat(rig.arm.carriage()).isEqualTo(rig.maps.park());
    }

    @ParameterizedTest
    @MethodSource("aimedCalls")
    void noToolTouchesATargetThatHasChangedSinceTheCallersView(String tool, Map<String, Object> arguments) {
        rig.show(DANGER);

        ToolResponse response = rig.call(tool, arguments);

        assertThat(response.failure()).contains(Problem.Kind.STALE_VIEW);
        assertThat(response.listing()).contains("Delete account");
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void aChangeElsewhereDoesNotStopATap() {
        rig.show(FakeScreen.of(at(0.5, 0.2, "Saved a moment ago"), at(0.5, 0.5, "Keep draft")));

        rig.call("tap", AT_BUTTON);

        assertLandedOnceOnTheButton();
    }

    @Test
    void aFaintChangeThatTheLagHidWhenTheCallBeganStopsTheTouch() {
        rig.arm.changesAreFaint = true;
        rig.arm.screen = DANGER;

        assertThat(rig.call("tap", AT_BUTTON).failure()).contains(Problem.Kind.SCREEN_CHANGED);
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void aChangeOnTheWayStopsTheTouchAndTheCarriageStillParks() {
        rig.arm.onMove = () -> rig.arm.screen = DANGER;

        assertThat(rig.call("tap", AT_BUTTON).failure()).contains(Problem.Kind.SCREEN_CHANGED);
        assertThat(rig.arm.landings).isEmpty();
        assertThat(rig.arm.carriage()).isEqualTo(rig.maps.park());
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 6})
    void aPushIsPutRightBeforeTheContact(double millimetres) {
        rig.arm.push(millimetres, 0);

        rig.call("tap", AT_BUTTON);

        assertLandedOnceOnTheButton();
    }

    @Test
    void aResetOnTheWayIsRecoveredFrom() {
        rig.arm.push(1, 0);
        rig.arm.onMove = () -> {
            rig.arm.onMove = () -> {};
            rig.arm.resetBoard();
        };

        rig.call("tap", AT_BUTTON);

        assertLandedOnceOnTheButton();
    }

    @Test
    void aCarriageThatWillNotHoldItsPlaceMakesNoContact() {
        rig.arm.onMove = () -> rig.arm.push(1, 0);

        assertThat(rig.call("tap", AT_BUTTON).failure()).contains(Problem.Kind.POSITION_UNKNOWN);
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void aCancelledCallStopsBeforeItsNextTouchAndParks() {
        try (var request = Context.ROOT.withCancellation()) {
            rig.arm.onLanding = () -> rig.time.after(1000, request::close);

            rig.call("sequence", Map.of("actions", List.of(STEP, STEP, STEP)), request);
        }

        assertLandedOnceOnTheButton();
        assertThat(rig.arm.carriage()).isEqualTo(rig.maps.park());
    }

    @Test
    void whatTheGateRefusesDoesNotEvenMove() {
        rig.gate = (touch, screen) -> {
            throw new Problem(Problem.Kind.NEEDS_APPROVAL, "Ask first.");
        };

        assertThat(rig.call("home_screen", Map.of()).failure()).contains(Problem.Kind.NEEDS_APPROVAL);
        assertThat(rig.arm.parkings).isZero();
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void aTouchThatDoesNotParkLeavesThatToTheEndOfTheCall() {
        Touch tap = Touch.unaimed(new Gesture.Tap(new ScreenPoint(0.5, 0.5)));

        rig.phone.use(new Caller("test", TouchGate.OPEN), session -> {
            session.touch(tap.withoutParking());
            return assertThat(rig.arm.parkings).isZero();
        });

        assertThat(rig.arm.carriage()).isEqualTo(rig.maps.park());
    }

    @Test
    void aTapAsksForTheArmsStatusOnceAndUploadsNoFrameTwice() {
        int calls = rig.arm.statusCalls;

        rig.call("tap", AT_BUTTON);

        assertThat(rig.arm.statusCalls - calls).isEqualTo(1);
        assertThat(rig.vision.uploads).doesNotHaveDuplicates();
    }

    @Test
    void aViewThatVisionHasForgottenStillGuardsItsTarget() {
        for (Runnable loss : List.<Runnable>of(rig.vision::forgetFrames, rig.vision::restart)) {
            seeTheDraft();
            loss.run();
            rig.show(DANGER);

            assertThat(rig.call("tap", AT_BUTTON).failure()).contains(Problem.Kind.STALE_VIEW);
        }
    }

    private void assertLandedOnceOnTheButton() {
        ArmPoint button = rig.maps.aimAt(new ScreenPoint(0.5, 0.5));
        assertThat(rig.arm.landings)
                .singleElement()
                .satisfies(landing ->
                        assertThat(landing.place().distanceTo(button)).isLessThan(0.01));
    }
}
