package io.physiclaw.agent.journal;

import io.physiclaw.agent.provider.Usage;
import java.util.Optional;

/**
 * @param action empty if repeating the action could do no harm
 * @param result empty if no reply came, so that the action may or may not have been done
 * @param unchanged the camera saw no change after it
 */
public record TurnRecord(
        int number,
        String note,
        String tool,
        String argumentsJson,
        Optional<ResolvedAction> action,
        Optional<String> result,
        boolean failed,
        boolean unchanged,
        Usage usage) {}
