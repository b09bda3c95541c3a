package io.physiclaw.orchestrator.rig;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.fake.TestTime;
import io.physiclaw.proto.arm.ArmStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArmClockTest {
    private final TestTime time = new TestTime();
    private final ArmClock clock = new ArmClock(time);

    @Test
    void errsAheadByTheQuickestRoundTripAtMost() {
        ask(5000, 400);
        assertThat(clock.nowMs()).hasValue(5000 + time.ms() + 400);
        ask(5000, 2);
        ask(5000, 800);
        assertThat(clock.nowMs()).hasValue(5000 + time.ms() + 2);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 60_000})
    void followsAClockThatHasStartedAnewOrJumped(long offsetMs) {
        ask(5000, 2);
        ask(offsetMs, 2);

        assertThat(clock.nowMs()).hasValue(offsetMs + time.ms() + 2);
    }

    private void ask(long offsetMs, long eachWayMs) {
        clock.setBy(() -> {
            time.pass(eachWayMs);
            long readMs = time.ms() + offsetMs;
            time.pass(eachWayMs);
            return ArmStatus.newBuilder().setClockMs(readMs).build();
        });
    }
}
