package io.physiclaw.orchestrator.rig;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The rig's metrics, as docs/metrics.md lists them. No label comes from a caller or the screen. */
public final class RigMeters {
    private static final Duration[] STAGE_BUCKETS = millis(50, 100, 250, 500, 1000, 2000, 4000, 8000, 15_000);
    private static final Duration[] CALL_BUCKETS = millis(500, 1000, 2000, 3000, 4000, 6000, 10_000, 20_000, 45_000);
    private static final double[] AIM_BUCKETS_MM = {0.05, 0.1, 0.2, 0.3, 0.5, 1, 3};

    private final MeterRegistry registry;
    private final DistributionSummary aimError;

    public RigMeters(MeterRegistry registry) {
        this.registry = registry;
        aimError = DistributionSummary.builder("physiclaw.aim.error")
                .description("How far from its target the camera saw the carriage arrive, before any correction")
                .baseUnit("millimetres")
                .serviceLevelObjectives(AIM_BUCKETS_MM)
                .register(registry);
        // Prometheus sees no increase in a series that first appears at 1.
        Stream.of(CallStage.values()).forEach(this::timer);
        Stream.of(RigFault.values()).forEach(this::counter);
    }

    public <T> T time(CallStage stage, Supplier<T> work) {
        long startNanos = System.nanoTime();
        try {
            return work.get();
        } finally {
            note(stage, Duration.ofNanos(System.nanoTime() - startNanos));
        }
    }

    public void note(CallStage stage, Duration taken) {
        timer(stage).record(taken);
    }

    public void count(RigFault fault) {
        counter(fault).increment();
    }

    public void noteAimError(double millimetres) {
        aimError.record(millimetres);
    }

    /** @param tool a name from the registry */
    public void noteCall(String tool, boolean failed, Duration taken) {
        Timer.builder("physiclaw.call")
                .description("A tool call's time, its wait for the rig included")
                .tags("tool", tool, "result", failed ? "failed" : "ok")
                .serviceLevelObjectives(CALL_BUCKETS)
                .register(registry)
                .record(taken);
    }

    private Timer timer(CallStage stage) {
        return Timer.builder("physiclaw.stage")
                .description("The time of one stage of a gesture or a look")
                .tag("stage", label(stage))
                .serviceLevelObjectives(STAGE_BUCKETS)
                .register(registry);
    }

    private Counter counter(RigFault fault) {
        return Counter.builder("physiclaw.faults")
                .description("What went wrong, whether or not it was put right")
                .tag("kind", label(fault))
                .register(registry);
    }

    static String label(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT);
    }

    private static Duration[] millis(long... bounds) {
        return LongStream.of(bounds).mapToObj(Duration::ofMillis).toArray(Duration[]::new);
    }
}
