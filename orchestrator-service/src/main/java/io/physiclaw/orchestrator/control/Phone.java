package io.physiclaw.orchestrator.control;

import com.google.common.base.Stopwatch;
import io.physiclaw.orchestrator.aim.PositionTrust;
import io.physiclaw.orchestrator.bridge.Bridge;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.metrics.Meters;
import io.physiclaw.orchestrator.metrics.Stage;
import io.physiclaw.orchestrator.rig.Rig;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hands the phone to one caller at a time, and remembers what each last saw. */
public final class Phone {
    private final Rig rig;
    private final CalibrationStore calibrations;
    private final PositionTrust position;
    private final Turns turns;
    private final Hold hold;
    private final Bridge bridge;
    private final ScheduledExecutorService timer;
    private final LastViews views;
    private final AtomicReference<@Nullable Sight> forViewers = new AtomicReference<>();

    public Phone(
            Rig rig,
            CalibrationStore calibrations,
            PositionTrust position,
            Turns turns,
            Hold hold,
            Bridge bridge,
            ScheduledExecutorService timer) {
        this.bridge = bridge;
        this.hold = hold;
        this.timer = timer;
        this.rig = rig;
        this.calibrations = calibrations;
        this.position = position;
        this.turns = turns;
        views = new LastViews(calibrations.find().isPresent());
    }

    /** For work that may touch the phone. */
    public <T> T use(Caller caller, Function<Handset, T> work) {
        return look(caller, handset -> {
            hold.requireFreeFor(caller);
            return work.apply(handset);
        });
    }

    public <T> T look(Caller caller, Function<Handset, T> work) {
        // Taken before the wait: a call that queues behind its caller's own was aimed without that one's view.
        LastViews.LastView view = views.of(caller);
        var queued = Stopwatch.createStarted();
        Supplier<T> turn = () -> {
            rig.meters().note(Stage.QUEUE, queued.elapsed());
            hold.noteUse();
            try (var handset = new Handset(rig, position, calibrations, timer, view, bridge, caller.gate())) {
                return work.apply(handset);
            } finally {
                hold.noteUse();
            }
        };
        String activity = "with other calls";
        return hold.isHeldBy(caller) ? turns.takeNext(activity, turn) : turns.take(activity, turn);
    }

    public Meters meters() {
        return rig.meters();
    }

    public void noteSeen(Caller caller, Sight sight) {
        views.note(caller, sight);
    }

    /** A view holds most of a megabyte, and that of a caller who has gone would crowd out one who has not. */
    public void forget(String callerName) {
        views.forget(callerName);
    }

    /** For a sight whose picture is of the whole screen. */
    public void showToViewers(Sight sight) {
        forViewers.set(sight);
    }

    /** The newest such sight, once. */
    Optional<Sight> takeForViewers() {
        return Optional.ofNullable(forViewers.getAndSet(null));
    }
}
