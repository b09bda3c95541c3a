package io.physiclaw.orchestrator.session;

import com.google.common.base.Stopwatch;
import io.grpc.Context;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.rig.CallStage;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.rig.RigMeters;
import io.physiclaw.orchestrator.touch.CalibratedRig;
import io.physiclaw.orchestrator.touch.LatestView;
import io.physiclaw.orchestrator.touch.Observation;
import io.physiclaw.orchestrator.touch.Parking;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hands the phone to one caller at a time, and remembers what each last saw. */
public final class PhoneAccess {
    private static final int PARKING_SECONDS = 8;

    private final CalibratedRig rig;
    private final RigLock lock;
    private final Bridge bridge;
    private final ScheduledExecutorService timer;
    private final LastViews views;
    private final LatestView latest = new LatestView();
    private final AtomicReference<@Nullable Observation> forViewers = new AtomicReference<>();

    public PhoneAccess(CalibratedRig rig, RigLock lock, Bridge bridge, ScheduledExecutorService timer) {
        this.rig = rig;
        this.lock = lock;
        this.bridge = bridge;
        this.timer = timer;
        views = new LastViews(rig.calibrations().find().isPresent());
    }

    /** For work that may touch the phone. */
    public <T> T use(Caller caller, Function<PhoneSession, T> work) {
        return lock.forTouching(caller.name(), inSession(caller, work));
    }

    public <T> T look(Caller caller, Function<PhoneSession, T> work) {
        return lock.forLooking(caller.name(), inSession(caller, work));
    }

    public RigMeters meters() {
        return rig.meters();
    }

    public void noteSeen(Caller caller, Observation observation) {
        views.note(caller, observation);
    }

    /** A view holds most of a megabyte, and that of a caller who has gone would crowd out one who has not. */
    public void forget(String callerName) {
        views.forget(callerName);
    }

    /** For an observation whose picture is of the whole screen. */
    public void showToViewers(Observation observation) {
        forViewers.set(observation);
    }

    /** The newest such observation, once. */
    Optional<Observation> takeForViewers() {
        return Optional.ofNullable(forViewers.getAndSet(null));
    }

    private <T> Supplier<T> inSession(Caller caller, Function<PhoneSession, T> work) {
        // Taken before the wait: a call that queues behind its caller's own was aimed without that one's view.
        LastViews.LastView view = views.of(caller);
        var queued = Stopwatch.createStarted();
        return () -> {
            rig.meters().note(CallStage.QUEUE, queued.elapsed());
            rig.calibrations().require();
            rig.vision().requireReady();
            try (FrameReader frames = rig.openFrames()) {
                return work.apply(new PhoneSession(rig, frames, bridge, caller.gate(), view, latest));
            } finally {
                park();
            }
        };
    }

    /** Parks even if the call was cancelled. A slow arm goes on parking after the call has returned. */
    private void park() {
        try (var parking = Context.current().fork().withDeadlineAfter(PARKING_SECONDS, TimeUnit.SECONDS, timer)) {
            parking.run(() -> Parking.afterCall(rig));
        }
    }
}
