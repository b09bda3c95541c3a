package io.physiclaw.orchestrator.tools;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.FloatingButton;
import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DragTest extends RigTestBase {
    private static final String TO_ARCHIVE = "{\"text\": \"Report\", \"to\": [0.7, 0.6]}";

    @BeforeEach
    void seeTheFiles() {
        rig.show(FakeScreen.of(at(0.3, 0.2, "Report"), at(0.7, 0.6, "Archive")));
        rig.peek();
    }

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 1000"})
    void isOneContactThatRestsAtItsEnd(boolean hold, int holdMs) {
        ToolResponse response =
                rig.call("drag", "{\"text\": \"Report\", \"to\": [0.6, 0.5, 0.8, 0.7], \"hold\": " + hold + "}");

        assertThat(response.report()).startsWith("Dragged to bbox [0.6, 0.5, 0.8, 0.7]");
        assertThat(rig.arm.landings).hasSize(1);
        assertThat(rig.arm.landings.get(0).place().distanceTo(rig.maps.aimAt(new ScreenPoint(0.3, 0.2))))
                .isLessThan(0.01);
        assertThat(rig.arm.lastSlide().getTo().getYMm())
                .isCloseTo(rig.maps.aimAt(new ScreenPoint(0.7, 0.6)).yMm(), within(0.01));
        assertThat(rig.arm.lastSlide().getStartHoldMs()).isEqualTo(holdMs);
        assertThat(rig.arm.lastSlide().getEndHoldMs()).isGreaterThan(300);
    }

    @Test
    void dropsNothingOnWhatHasChangedSinceTheView() {
        rig.show(FakeScreen.of(at(0.3, 0.2, "Report"), at(0.7, 0.6, "Trash")));

        assertThat(rig.call("drag", TO_ARCHIVE).failure()).contains(Problem.Kind.STALE_VIEW);
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void isRefusedIfItWouldPassForATap() {
        assertThat(rig.call("drag", "{\"text\": \"Report\", \"to\": [0.32, 0.2]}")
                        .report())
                .contains("for a tap");
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void meetsTheGateAsASwipe() {
        rig.gate = (touch, screen) -> {
            if (touch.gesture() instanceof Gesture.Swipe) {
                throw new Problem(Problem.Kind.NEEDS_APPROVAL, "Approval needed.");
            }
        };

        assertThat(rig.call("drag", TO_ARCHIVE).failure()).contains(Problem.Kind.NEEDS_APPROVAL);
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void maySlantPastAssistiveTouchButNotCrossIt() {
        var button = new FloatingButton(new ScreenBox(0.8, 0.2, 0.95, 0.27), List.of());

        assertThat(button.isInTheWayOf(Gesture.Swipe.dragging(new ScreenPoint(0.1, 0.1), new ScreenPoint(0.9, 0.8))))
                .isFalse();
        assertThat(button.isInTheWayOf(Gesture.Swipe.dragging(new ScreenPoint(0.1, 0.8), new ScreenPoint(0.97, 0.15))))
                .isTrue();
    }
}
