package io.physiclaw.agent.trigger;

import io.physiclaw.agent.chat.Mailbox;
import io.physiclaw.agent.chat.OwnerThread;
import io.physiclaw.agent.chat.StopWord;
import io.physiclaw.agent.job.Jobs;
import io.physiclaw.agent.phone.Orchestrator;
import io.physiclaw.agent.session.Session;
import io.physiclaw.proto.tools.PhoneEvent;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Hears the orchestrator's alerts, banners and decisions, through its restarts. */
final class Watch implements Orchestrator.Watcher {
    private final Orchestrator orchestrator;
    private final Mailbox mailbox;
    private final Tasks tasks;
    private final Jobs jobs;
    private final Optional<OwnerThread> thread;
    private final Worker worker;
    private final AtomicBoolean listening = new AtomicBoolean();

    Watch(Orchestrator orchestrator, Session.Means means, Tasks tasks, Worker worker) {
        this.worker = worker;
        this.orchestrator = orchestrator;
        this.tasks = tasks;
        mailbox = means.mailbox();
        jobs = means.library().jobs();
        thread = OwnerThread.of(means.settings().owner());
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
        } else if (thread.filter(owners -> StopWord.isInBanner(event.getBanner().getLinesList(), owners))
                .isPresent()) {
            worker.stopSession();
            mailbox.oweLook();
        }
        worker.wake();
    }

    @Override
    public void lost() {
        listening.set(false);
    }
}
