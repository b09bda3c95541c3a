package io.physiclaw.orchestrator.touch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.rig.FrameReader;
import org.junit.jupiter.api.Test;

class PositionTrustTest extends RigTestBase {
    @Test
    void aCleanStopIsTrustedInOneEpochOnly() {
        PositionTrust position = rig.rig.position();
        assertThat(position.describe()).isEqualTo("Known.");
        assertThat(position.isParked()).isTrue();

        rig.arm.resetBoard();

        assertThatThrownBy(restarted()::describe).hasMessageContaining("did not stop cleanly");
        assertThat(state.resolve("position.json")).doesNotExist();
    }

    @Test
    void afterACrashTheArmsCountStillHolds() {
        rig.peek();
        PositionTrust position = restarted();

        position.refresh();
        position.catchUp();

        assertThat(position.isParked()).isTrue();
    }

    @Test
    void aStopAfterAResetLeavesNothingToTrust() {
        rig.peek();
        rig.arm.resetBoard();

        rig.rig.position().noteCleanStop();

        assertThatThrownBy(restarted()::describe).hasMessageContaining("unknown");
    }

    @Test
    void unseenStepsAreAllowedOnceAndOnlyFromAKnownPlace() {
        PositionTrust position = rig.rig.position();
        position.refresh();
        position.doubt("it was pushed");

        assertThat(position.allowUnseenStep(20)).isTrue();
        position.giveUp("it is out of sight");
        assertThat(position.allowUnseenStep(8)).isFalse();
        position.lose("it was moved by hand");
        assertThat(position.allowUnseenStep(1)).isFalse();
    }

    @Test
    void aCorrectionDoesNotStandInForTheCheckThatParkingNeeds() {
        PositionTrust position = rig.rig.position();
        position.refresh();
        position.noteUnchecked();
        position.confirm(position.requireEpoch(), new ArmPoint(0, 0), rig.maps.travel(), false);

        try (FrameReader frames = rig.rig.openFrames()) {
            assertThatThrownBy(new Parking(rig.rig, frames)::park).hasMessageContaining("cannot be parked");
        }
    }

    private PositionTrust restarted() {
        return new PositionTrust(rig.rig.hardware(), rig.rig.calibrations(), state);
    }
}
