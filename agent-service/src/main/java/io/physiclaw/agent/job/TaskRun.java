package io.physiclaw.agent.job;

import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.agent.macro.MacroCall;
import java.time.Instant;
import java.util.Optional;

/**
 * One task, from its first session through its follow-ups and restarts.
 *
 * @param taskKey what approvals hang on. It is random
 * @param jobKey empty unless it is a job's run, like {@code jobId}
 * @param macro to play before any model is asked. It is gone after the first session, so it is never played twice
 * @param asked when it was queued, or the job's time that it stands for
 * @param due when its next session may start; empty once it has ended
 * @param sessions how often it has been claimed, the present claim included
 * @param interrupted whether a session was cut short by a crash, so that the next must be told what was done
 * @param recap what the last session said
 */
public record TaskRun(
        String taskKey,
        TaskCause cause,
        Author author,
        String jobId,
        String jobKey,
        String task,
        Optional<MacroCall> macro,
        State state,
        Instant asked,
        Optional<Instant> due,
        int sessions,
        boolean interrupted,
        String recap) {

    public enum State {
        QUEUED,
        RUNNING,
        WAITING,
        DONE,
        FAILED,
        MISSED,
        CANCELLED
    }
}
