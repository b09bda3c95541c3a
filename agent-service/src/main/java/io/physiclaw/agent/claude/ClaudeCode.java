package io.physiclaw.agent.claude;

import io.physiclaw.agent.provider.ModelFailure;
import io.physiclaw.agent.provider.ModelFailure.Reason;
import io.physiclaw.common.settings.ModelSettings;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** The {@code claude} command as the agent's engine. It can do nothing but call the session's tools. */
public final class ClaudeCode {
    private static final Duration POLL = Duration.ofMillis(100);

    public enum Ending {
        /** The handler gave its last answer. */
        CLOSED,
        /** The model stopped calling tools before that. */
        NO_TOOL_CALL,
        /** The listener did not let it go on. */
        STOPPED,
        OUT_OF_TIME
    }

    private final ModelSettings settings;
    private final Map<String, String> environment;
    private volatile boolean cancelled;

    public ClaudeCode(ModelSettings settings) {
        this(settings, System.getenv());
    }

    ClaudeCode(ModelSettings settings, Map<String, String> environment) {
        this.settings = settings;
        this.environment = environment;
    }

    /**
     * Returns when the command is gone and no call is running.
     *
     * @throws ModelFailure if the command could not start, failed or was cancelled
     */
    public Ending run(ClaudeAssignment assignment) {
        var broker = new ClaudeCallBroker(assignment);
        try (var endpoint = new ToolEndpoint(assignment.tools(), broker);
                var launch = new ClaudeLaunch(settings, environment, assignment.instructions(), endpoint);
                var unusedProcess = new ClaudeProcess(launch, assignment.task(), new ClaudeEvents(broker));
                broker) {
            return watch(broker, assignment.deadline());
        } catch (IOException e) {
            throw new ModelFailure(
                    Reason.INCURABLE,
                    "Cannot start the claude command (%s). Install Claude Code and log in, or set claude.command."
                            .formatted(e.getMessage()));
        }
    }

    /** From any thread. An interrupt of the running thread does the same. */
    public void cancel() {
        cancelled = true;
    }

    private Ending watch(ClaudeCallBroker broker, Instant deadline) {
        Duration longestSilence = settings.claude().longestSilence();
        while (true) {
            Optional<Ending> ending = broker.endingWithin(POLL);
            if (cancelled || Thread.currentThread().isInterrupted()) {
                throw new ModelFailure(Reason.CANCELLED, "The claude command was cancelled.");
            }
            if (ending.isPresent()) {
                return ending.get();
            }
            if (Instant.now().isAfter(deadline)) {
                return Ending.OUT_OF_TIME;
            }
            if (broker.silence().compareTo(longestSilence) > 0) {
                throw new ModelFailure(
                        Reason.GAVE_UP,
                        "The claude command said nothing for %d s (claude.timeout_seconds), and was ended."
                                .formatted(longestSilence.toSeconds()));
            }
        }
    }
}
