package io.physiclaw.agent.trigger;

import io.physiclaw.agent.chat.Mailbox;
import io.physiclaw.agent.chat.OwnerThread;
import io.physiclaw.agent.chat.StopWord;
import io.physiclaw.agent.job.Jobs;
import io.physiclaw.agent.phone.OrchestratorClient;
import io.physiclaw.agent.session.Session;
import io.physiclaw.proto.tools.PhoneEvent;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;

/** Listens for the orchestrator's alerts, banners and decisions, and reconnects when it restarts. */
final class PhoneEventListener implements OrchestratorClient.Watcher {
    private final OrchestratorClient orchestrator;
    private final Mailbox mailbox;
    private final TaskOutcomes outcomes;
    private final Jobs jobs;
    private final Supplier<Optional<OwnerThread>> thread;
    private final AgentWorker worker;
    private final AtomicBoolean listening = new AtomicBoolean();
    private final AtomicReference<Optional<OwnerThread>> watched;

    PhoneEventListener(
            OrchestratorClient orchestrator,
            Session.Dependencies dependencies,
            TaskOutcomes outcomes,
            AgentWorker worker) {
        this.worker = worker;
        this.orchestrator = orchestrator;
        this.outcomes = outcomes;
        mailbox = dependencies.mailbox();
        jobs = dependencies.knowledge().jobs();
        thread = () -> OwnerThread.of(dependencies.settings().owner());
        watched = new AtomicReference<>(thread.get());
    }

    void keepListening() {
        Optional<OwnerThread> chosen = thread.get();
        if (!watched.getAndSet(chosen).equals(chosen)) {
            // What a new thread holds already must be known before the next message can be told from it.
            mailbox.requestPoll();
        }
        if (!listening.getAndSet(true)) {
            orchestrator.watch(this);
            // A message may have come while nobody listened.
            mailbox.requestPoll();
        }
    }

    @Override
    public void saw(PhoneEvent event) {
        if (event.hasDecision()) {
            PhoneEvent.Decision decision = event.getDecision();
            outcomes.decide(decision.getTaskKey(), decision.getApprovalId(), decision.getApproved());
        } else if (event.hasAlert()) {
            mailbox.requestPoll();
            jobs.wakeFor(event.getAlert().getLinesList());
        } else if (thread.get()
                .filter(owners -> StopWord.isInBanner(event.getBanner().getLinesList(), owners))
                .isPresent()) {
            worker.stopSession();
            mailbox.requestPoll();
        }
        worker.wake();
    }

    @Override
    public void lost() {
        listening.set(false);
    }
}
