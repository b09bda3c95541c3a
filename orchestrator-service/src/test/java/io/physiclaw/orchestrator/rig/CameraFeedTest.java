package io.physiclaw.orchestrator.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.orchestrator.fake.FakeArm;
import io.physiclaw.orchestrator.fake.RigTestBase;
import io.physiclaw.orchestrator.geometry.FrameSize;
import org.junit.jupiter.api.Test;

class CameraFeedTest extends RigTestBase {
    @Test
    void aFrameSinceAMomentArrivesTheLagAfterIt() {
        try (FrameReader frames = rig.rig.openFrames()) {
            long askedMs = rig.time.ms();

            assertThat(frames.current().clockMs()).isBetween(askedMs + 250, askedMs + 250 + FakeArm.FRAME_MS);
        }
    }

    @Test
    void theLastFewSecondsAreKept() {
        try (FrameReader frames = rig.rig.openFrames()) {
            rig.time.pass(20_000);

            assertThat(frames.between(16_000, 16_250)).map(Frame::shownMs).containsExactly(16_000L, 16_100L, 16_200L);
            assertThat(frames.between(0, 10_000)).isEmpty();
        }
    }

    @Test
    void callsInARowShareOneStreamWhichEndsSoonAfterThem() {
        rig.peek();
        rig.peek();
        rig.time.pass(4000);

        assertThat(rig.arm.streamsOpened).isEqualTo(1);
        assertThat(rig.arm.isStreaming()).isFalse();
    }

    @Test
    void aRoutineLookLeavesNoStreamRunningButEndsNobodyElses() {
        rig.rig.openFramesBriefly().close();
        assertThat(rig.arm.isStreaming()).isFalse();

        try (FrameReader frames = rig.rig.openFrames()) {
            rig.rig.openFramesBriefly().close();
            assertThat(frames.current().shownMs()).isNotNegative();
        }
    }

    @Test
    void framesOfAnotherSizeThanTheMapsAreRefused() {
        try (FrameReader frames = rig.rig.hardware().feed().open(new FrameSize(640, 480))) {
            assertThatThrownBy(frames::next).hasMessageContaining("was calibrated at");
        }
    }
}
