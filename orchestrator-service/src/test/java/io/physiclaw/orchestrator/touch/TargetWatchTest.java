package io.physiclaw.orchestrator.touch;

import static io.physiclaw.orchestrator.phone.Views.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Machines;
import io.physiclaw.orchestrator.fake.FakeArm;
import io.physiclaw.orchestrator.fake.FakeScreen;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.tools.ToolResponse;
import io.physiclaw.proto.vision.Element;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The carriage hides the whole button once it has arrived. */
class TargetWatchTest extends RigTestBase {
    @BeforeEach
    void showTheButton() {
        rig.rig.calibrations().save(Machines.surveyed(rig.maps, (tip, point) -> tip.distanceTo(point) < 150));
        rig.arm.moveMs = 1600;
        rig.show(button("Keep draft"));
    }

    @Test
    void aLabelThatChangesWhileInSightIsNotTapped() {
        rig.arm.onMove = () -> rig.time.after(650, () -> rig.arm.screen = button("Delete account"));

        assertThat(tap().failure()).contains(Problem.Kind.SCREEN_CHANGED);
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void aLabelThatChangesAsTheArmLeavesIsNoVideo() {
        rig.arm.onMove = () -> rig.arm.screen = button("Delete account");

        assertThat(tap().failure()).contains(Problem.Kind.SCREEN_CHANGED);
    }

    @Test
    void aLabelThatChangesWhilePartlyCoveredIsNotTapped() {
        rig.rig
                .calibrations()
                .save(Machines.surveyed(rig.maps, (tip, point) -> point.x() < 120 || tip.distanceTo(point) < 150));
        Element edgeOfMachine = at(0.27, 0.5, "||");
        rig.arm.onMove = () -> {
            rig.arm.screen = FakeScreen.of(at(0.5, 0.5, "Keep"), edgeOfMachine);
            rig.time.after(650, () -> rig.arm.screen = FakeScreen.of(at(0.5, 0.5, "Delete"), edgeOfMachine));
        };
        rig.show(FakeScreen.of(at(0.5, 0.5, "Keep")));
        rig.peek();

        ToolResponse response = rig.call("tap", Map.of("bbox", List.of(0.25, 0.48, 0.75, 0.52)));

        assertThat(response.failure()).contains(Problem.Kind.SCREEN_CHANGED);
        assertThat(rig.arm.landings).isEmpty();
    }

    @Test
    void aButtonThatOnlyGetsCoveredIsTapped() {
        assertThat(tap().failure()).isEmpty();
        assertThat(rig.arm.landings).hasSize(1);
    }

    @Test
    void aVideoIsTapped() {
        play(0);

        assertThat(tap().failure()).isEmpty();
        assertThat(rig.arm.landings).hasSize(1);
    }

    private void play(int frame) {
        rig.arm.screen = button("Frame " + frame);
        rig.time.after(FakeArm.FRAME_MS, () -> play(frame + 1));
    }

    private ToolResponse tap() {
        rig.peek();
        return rig.call("tap", Map.of("bbox", List.of(0.4, 0.48, 0.6, 0.52)));
    }

    private static FakeScreen button(String label) {
        return FakeScreen.of(at(0.5, 0.2, "Your draft"), at(0.5, 0.5, label));
    }
}
