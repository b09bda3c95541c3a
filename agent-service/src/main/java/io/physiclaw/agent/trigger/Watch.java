package io.physiclaw.agent.trigger;

import io.physiclaw.agent.chat.Mailbox;
import io.physiclaw.agent.job.Jobs;
import io.physiclaw.agent.phone.Orchestrator;
import io.physiclaw.proto.tools.PhoneEvent;
import java.util.concurrent.atomic.AtomicBoolean;

/** Hears the orchestrator's alerts and decisions, through its restarts. */
final class Watch implements Orchestrator.Watcher {
    private final Orchestrator orchestrator;
    private final Mailbox mailbox;
    private final Tasks tasks;
    private final Jobs jobs;
    private final Runnable wakeWorker;
    private final AtomicBoolean listening = new AtomicBoolean();

    Watch(Orchestrator orchestrator, Mailbox mailbox, Tasks tasks, Jobs jobs, Runnable wakeWorker) {
        this.jobs = jobs;
        this.wakeWorker = wakeWorker;
        this.orchestrator = orchestrator;
        this.mailbox = mailbox;
        this.tasks = tasks;
    }

    void keepListening() {
        if (!listening.getAndSet(true)) {
            orchestrator.watch(this);
            // A message may have come while nobody listened.
            mailbox.oweLook();
        }
    }

    @Override
    public void saw(PhoneEvent event) {
        if (event.hasDecision()) {
            tasks.decide(event.getDecision());
        } else if (event.hasAlert()) {
            mailbox.oweLook();
            jobs.wakeFor(event.getAlert().getLinesList());
        }
        wakeWorker.run();
    }

    @Override
    public void lost() {
        listening.set(false);
    }
}
