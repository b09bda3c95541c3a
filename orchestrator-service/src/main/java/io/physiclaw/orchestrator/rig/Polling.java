package io.physiclaw.orchestrator.rig;

import com.google.common.base.Stopwatch;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for a condition on the screen, checking it once for each new frame. */
public final class Polling {
    private Polling() {}

    /** Looks at least once. */
    public static <T> Optional<T> until(Duration patience, Supplier<Optional<T>> look) {
        var waited = Stopwatch.createStarted();
        Optional<T> found;
        do {
            found = look.get();
        } while (found.isEmpty() && waited.elapsed().compareTo(patience) < 0);
        return found;
    }

    public static boolean untilTrue(Duration patience, BooleanSupplier look) {
        return until(patience, () -> Optional.of(look.getAsBoolean()).filter(seen -> seen))
                .isPresent();
    }
}
