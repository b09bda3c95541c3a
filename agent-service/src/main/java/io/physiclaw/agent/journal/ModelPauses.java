package io.physiclaw.agent.journal;

import io.physiclaw.agent.database.Queries;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** Stores the pause that a provider has asked for, for each model, so that it outlasts a restart. */
public final class ModelPauses {
    /** A weekly limit may be raised, and a header may be wrong. */
    private static final Duration LONGEST = Duration.ofDays(1);

    private final Jdbi database;
    private final Clock clock;

    /** @param clock in the owner's time zone */
    public ModelPauses(Jdbi database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public void begin(String model, Duration pause) {
        long untilMs = clock.millis() + Math.min(pause.toMillis(), LONGEST.toMillis());
        database.useHandle(handle -> handle.execute("REPLACE INTO model_pause VALUES (?, ?)", model, untilMs));
    }

    /** Why the model may not be called now, if that is so. */
    public Optional<String> inForce(String model) {
        String query = "SELECT until_ms FROM model_pause WHERE model = ? AND until_ms > ?";
        return Queries.find(database, Long.class, query, model, clock.millis())
                .map(untilMs -> String.format(
                        Locale.ROOT,
                        "The provider of %s has asked for a pause until %tA %<tR. Wait, or choose another model.",
                        model,
                        Instant.ofEpochMilli(untilMs).atZone(clock.getZone())));
    }
}
