package io.physiclaw.orchestrator.rig;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.util.Map;
import java.util.function.Predicate;

/** Which parts of the rig are ready, and how often each has dropped out, since that can fall between two scrapes. */
public final class PartMeters {
    private static final Map<String, Predicate<RigStatus>> PARTS = Map.of(
            "board", status -> status.getBoard().getState() == DeviceStatus.State.READY,
            "camera", status -> status.getCamera().getState() == DeviceStatus.State.READY,
            "vision", status -> status.getVision().getReady(),
            "calibration", status -> status.getCalibration().getReady(),
            "position", status -> status.getPosition().getReady());

    private final MeterRegistry registry;
    private volatile RigStatus latest = RigStatus.getDefaultInstance();

    public PartMeters(MeterRegistry registry) {
        this.registry = registry;
        PARTS.forEach((part, isReady) -> {
            Gauge.builder("physiclaw.part.ready", () -> isReady.test(latest) ? 1 : 0)
                    .description("Whether this part of the rig is ready")
                    .tag("part", part)
                    .register(registry);
            outages(part);
        });
        Gauge.builder("physiclaw.stopped", () -> latest.getStopped() ? 1 : 0)
                .description("Whether the owner has stopped the arm")
                .register(registry);
    }

    public void note(RigStatus status) {
        PARTS.forEach((part, isReady) -> {
            if (isReady.test(latest) && !isReady.test(status)) {
                outages(part).increment();
            }
        });
        latest = status;
    }

    private Counter outages(String part) {
        return Counter.builder("physiclaw.part.outages")
                .description("How often this part has stopped being ready")
                .tag("part", part)
                .register(registry);
    }
}
