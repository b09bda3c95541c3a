package io.physiclaw.agent.journal;

import io.physiclaw.agent.database.Queries;
import io.physiclaw.agent.provider.Usage;
import io.physiclaw.common.settings.Settings;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;

/** Tracks what has been spent on models against the limits in the settings. No tool can change either. */
public final class Budget {
    /** A cached token counts a tenth, which is about what providers charge for it. */
    private static final String SPENT =
            "SELECT CAST(total(fresh_input + output + cached_input / 10.0) AS INTEGER) FROM spending WHERE ";

    private final Jdbi database;
    private final Clock clock;
    private final Supplier<Settings> settings;

    /** @param clock in the owner's time zone */
    public Budget(Jdbi database, Clock clock, Supplier<Settings> settings) {
        this.database = database;
        this.clock = clock;
        this.settings = settings;
    }

    public void spend(long session, int turn, Usage usage) {
        database.useHandle(handle -> handle.execute(
                "INSERT INTO spending VALUES (?, ?, ?, ?, ?, ?, ?)",
                session,
                turn,
                clock.millis(),
                usage.freshInput(),
                usage.cachedInput(),
                usage.output(),
                usage.cost()));
    }

    public long spentToday() {
        return spent("at_ms >= ?", midnightMs());
    }

    public double costToday() {
        return Queries.find(database, Double.class, "SELECT total(cost) FROM spending WHERE at_ms >= ?", midnightMs())
                .orElseThrow();
    }

    /** Why no model may be called until tomorrow, if that is so. */
    public Optional<String> dayExhausted() {
        Settings.Engine limits = settings.get().engine();
        if (spentToday() >= limits.tokensPerDay()) {
            return Optional.of(String.format(
                    Locale.ROOT,
                    "Today's budget of %,d tokens is spent. Wait until tomorrow, or raise it in Settings (`budget.day_tokens`).",
                    limits.tokensPerDay()));
        }
        return limits.moneyPerDay()
                .filter(most -> costToday() >= most)
                .map(most -> String.format(
                        Locale.ROOT,
                        "Today's budget of %.2f %s is spent. Wait until tomorrow, or raise it in Settings (`budget.day_money`).",
                        most,
                        limits.currency()));
    }

    /** Why the session may not call its model again, if that is so. */
    public Optional<String> exhausted(long session) {
        Settings.Engine limits = settings.get().engine();
        return spent("session_id = ?", session) < limits.tokensPerSession()
                ? dayExhausted()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "The session has spent its budget of %,d tokens. For more, raise it in Settings (`budget.session_tokens`).",
                        limits.tokensPerSession()));
    }

    private long midnightMs() {
        return LocalDate.now(clock).atStartOfDay(clock.getZone()).toInstant().toEpochMilli();
    }

    private long spent(String condition, long value) {
        return Queries.find(database, Long.class, SPENT + condition, value).orElseThrow();
    }
}
