package io.physiclaw.agent.job;

import io.physiclaw.agent.macro.MacroCall;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;

/**
 * A task on a schedule. With a different task or schedule it gets a new key.
 *
 * @param key what payment grants hang on. It is random, and never shown to a model
 * @param next on the owner's wall clock; empty when no run is left
 */
public record Job(
        String id,
        String key,
        Author author,
        String task,
        String schedule,
        Optional<MacroCall> macro,
        Optional<LocalDateTime> next,
        boolean cancelled,
        boolean paused) {

    public Optional<Instant> nextIn(ZoneId zone) {
        return next.map(time -> Schedule.instantOf(time, zone));
    }

    public boolean awaitsNotification() {
        return next.isPresent() && Schedule.senderIn(schedule).isPresent();
    }
}
