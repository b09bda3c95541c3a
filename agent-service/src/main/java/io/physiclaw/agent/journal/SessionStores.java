package io.physiclaw.agent.journal;

import io.physiclaw.common.settings.Settings;
import java.time.Clock;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;

/** The stores in which sessions are recorded. */
public record SessionStores(
        Journal journal, Budget budget, ModelPauses pauses, TurnPictures pictures, OwnerReplies ownerReplies) {
    /** @param clock in the owner's time zone */
    public static SessionStores open(Jdbi database, Supplier<Settings> settings, Clock clock) {
        return new SessionStores(
                new Journal(database, clock),
                new Budget(database, clock, settings),
                new ModelPauses(database, clock),
                new TurnPictures(
                        settings.get().home().state(),
                        () -> settings.get().engine().picturesKept(),
                        clock),
                new OwnerReplies(database));
    }
}
