package io.physiclaw.agent.journal;

import io.physiclaw.common.settings.Settings;
import java.time.Clock;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;

/** All that is recorded about sessions. */
public record Books(Journal journal, Budget budget, ModelPauses pauses, Pictures pictures, OwnerWords ownerWords) {
    /** @param clock in the owner's time zone */
    public static Books open(Jdbi database, Supplier<Settings> settings, Clock clock) {
        return new Books(
                new Journal(database, clock),
                new Budget(database, clock, settings),
                new ModelPauses(database, clock),
                new Pictures(
                        settings.get().home().state(),
                        () -> settings.get().engine().picturesKept(),
                        clock),
                new OwnerWords(database));
    }
}
