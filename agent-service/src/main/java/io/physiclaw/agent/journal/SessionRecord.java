package io.physiclaw.agent.journal;

import io.physiclaw.agent.provider.Usage;
import java.time.Instant;
import java.util.Optional;

/** @param ending empty while it runs */
public record SessionRecord(
        long id,
        String taskKey,
        TaskCause cause,
        String task,
        Instant started,
        Optional<SessionEnding> ending,
        int turns,
        Usage usage) {
    public boolean ended(SessionEnding.Manner manner) {
        return ending.filter(end -> end.manner() == manner).isPresent();
    }
}
