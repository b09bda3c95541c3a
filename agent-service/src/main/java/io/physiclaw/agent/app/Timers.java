package io.physiclaw.agent.app;

import io.physiclaw.agent.trigger.Agent;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;

/** Runs the agent's periodic work. The database says which jobs are due, so a missed tick loses none. */
@Singleton
final class Timers {
    private final Agent agent;

    Timers(Agent agent) {
        this.agent = agent;
    }

    @Scheduled(every = "2s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void tick() {
        agent.tick();
    }

    @Scheduled(every = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void doHousekeeping() {
        agent.doHousekeeping();
    }
}
