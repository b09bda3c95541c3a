package io.physiclaw.orchestrator.control;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.physiclaw.orchestrator.aim.PositionTrust;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.rig.Rig;
import java.util.Optional;
import java.util.function.Function;

/** Hands the phone to one caller at a time, and remembers what each last saw. */
public final class Phone {
    private static final int REMEMBERED_CALLERS = 64;

    private final Rig rig;
    private final CalibrationStore calibrations;
    private final PositionTrust position;
    private final Turns turns;
    private final Cache<Caller, Sight> views = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(REMEMBERED_CALLERS)
            .build();

    public Phone(Rig rig, CalibrationStore calibrations, PositionTrust position, Turns turns) {
        this.rig = rig;
        this.calibrations = calibrations;
        this.position = position;
        this.turns = turns;
    }

    public <T> T use(Caller caller, Function<Handset, T> work) {
        return turns.take("with other calls", () -> {
            try (var handset =
                    new Handset(rig, position, calibrations, Optional.ofNullable(views.getIfPresent(caller)))) {
                return work.apply(handset);
            }
        });
    }

    public void noteSeen(Caller caller, Sight sight) {
        views.put(caller, sight);
    }
}
