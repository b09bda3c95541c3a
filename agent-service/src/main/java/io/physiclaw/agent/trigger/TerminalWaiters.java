package io.physiclaw.agent.trigger;

import io.physiclaw.agent.job.TaskQueue;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.agent.macro.MacroCall;
import io.physiclaw.agent.phone.LinkLost;
import io.physiclaw.common.Problem;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Jdbi;

/** The tasks for which the owner waits at a terminal, by their keys. */
final class TerminalWaiters {
    private final Map<String, TerminalWaiter> waiting = new ConcurrentHashMap<>();
    private final Jdbi database;
    private final TaskQueue taskQueue;

    TerminalWaiters(Jdbi database, TaskQueue taskQueue) {
        this.database = database;
        this.taskQueue = taskQueue;
    }

    /** In one transaction, so that the task is never seen without its owner. */
    void add(String task, Optional<MacroCall> macro, TerminalWaiter waiter) {
        database.useTransaction(handle ->
                waiting.put(taskQueue.add(TaskCause.TERMINAL, task, macro).taskKey(), waiter));
    }

    boolean any() {
        return !waiting.isEmpty();
    }

    Optional<TerminalWaiter> of(String taskKey) {
        return Optional.ofNullable(waiting.get(taskKey));
    }

    void remove(String taskKey) {
        waiting.remove(taskKey);
    }

    void waitFor(LinkLost outage) {
        waiting.values().forEach(waiter -> waiter.waitFor(outage));
    }

    void dropAbandoned() {
        waiting.forEach((taskKey, waiter) -> {
            if (waiter.terminator.isOver()) {
                taskQueue.end(
                        taskKey,
                        TaskRun.State.CANCELLED,
                        waiter.terminator.ending().recap());
                waiting.remove(taskKey);
                waiter.session.completeExceptionally(new Problem("The task was stopped before it began."));
            }
        });
    }
}
