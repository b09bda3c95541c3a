package io.physiclaw.benchmarks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.link.RateLimit;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JudgingTest {
    private static final int MINUTES = 60;

    @Test
    void aLeakFailsEvenUnderTheSawtoothOfACollector() {
        assertThat(levelsOff(minute -> 300 + 0.6 * minute)).isFalse();
        assertThat(levelsOff(minute -> 300 + 0.6 * minute + 20 * (minute % 4))).isFalse();
    }

    @Test
    void aLeakThatBeginsHalfwayFails() {
        assertThat(levelsOff(minute -> 300 + Math.max(0, minute - 30))).isFalse();
    }

    @Test
    void aWarmUpADipASawtoothAndABurstPass() {
        assertThat(levelsOff(minute -> minute / 20 == 1 ? 400 : 430)).isTrue();
        assertThat(levelsOff(minute -> 100 + 15 * Math.min(minute, 18))).isTrue();
        assertThat(levelsOff(minute -> 300 + 20 * (minute % 4))).isTrue();
        assertThat(levelsOff(minute -> minute > 55 ? 900 : 300)).isTrue();
    }

    @Test
    void steadyWorkPasses() {
        assertThat(workFor(MINUTES).faults(List.of("Ana"), 10_000)).isEmpty();
    }

    @Test
    void aServerThatRefusesEverythingOrStallsLateFails() {
        assertThat(workFor(0).faults(List.of(), 0)).hasSameSizeAs(Work.Deed.values());
        assertThat(workFor(39).faults(List.of(), 10_000)).hasSameSizeAs(Work.Deed.values());
    }

    @Test
    void aStarvedClientAndGesturesThatThePhoneNeverFeltFail() {
        assertThat(workFor(MINUTES).faults(List.of("Ana", "Bo"), 3))
                .satisfiesExactly(
                        fault -> assertThat(fault).startsWith("Bo got nothing done"),
                        fault -> assertThat(fault).contains("only 3 touches"));
    }

    @Test
    void aRateLimitOrABugIsNoRefusalByDesign() {
        Work work = workFor(MINUTES);
        List.of("The rig is busy.", RateLimit.REFUSAL, "An internal fault.").forEach(work::refused);

        assertThat(work.faults(List.of(), 10_000)).containsExactlyInAnyOrder(RateLimit.REFUSAL, "An internal fault.");
    }

    private static boolean levelsOff(IntToDoubleFunction megabytes) {
        var series = new Series("MB", 10);
        IntStream.range(0, MINUTES).mapToDouble(megabytes).forEach(series::add);
        return series.levelsOff();
    }

    private static Work workFor(int minutes) {
        var nanos = new AtomicLong();
        var work = new Work(Duration.ofMinutes(MINUTES), nanos::get);
        for (int second = 0; second < minutes * 60; second++) {
            nanos.set(Duration.ofSeconds(second).toNanos());
            List.of(Work.Deed.values()).forEach(deed -> work.did("Ana", deed));
        }
        return work;
    }
}
