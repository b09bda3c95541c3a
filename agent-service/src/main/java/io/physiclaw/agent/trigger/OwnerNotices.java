package io.physiclaw.agent.trigger;

import io.physiclaw.agent.chat.Mailbox;
import io.physiclaw.agent.chat.OwnerThread;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.agent.journal.TurnRecord;
import io.physiclaw.common.link.Webhook;
import io.physiclaw.common.settings.Settings;
import java.lang.System.Logger.Level;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Notifies the owner of what needs their attention, once for each problem while it lasts. */
final class OwnerNotices {
    private static final System.Logger LOG = System.getLogger(OwnerNotices.class.getName());
    private static final Set<String> JOB_CHANGES = Set.of("create_job", "cancel_job");
    private static final String SENDER = "PhysiClaw: ";

    private final Webhook webhook;
    private final Supplier<Settings> settings;
    private final Mailbox mailbox;
    private final Map<String, String> raised = new ConcurrentHashMap<>();

    OwnerNotices(Supplier<Settings> settings, Mailbox mailbox) {
        webhook = Webhook.of(settings);
        this.settings = settings;
        this.mailbox = mailbox;
    }

    void send(String title, TaskRun run, String message) {
        tell(title, "%s\nTask: %s".formatted(message, run.task()));
    }

    void tell(String title, String message) {
        webhook.send(SENDER + title, message);
    }

    /** A task that came by ntfy is answered there alone, and one that came by HTTP only asks in the thread. */
    void answer(TaskRun run, String text) {
        if (run.cause() != TaskCause.NTFY
                && (run.cause() != TaskCause.HTTP || run.due().isPresent())) {
            answer(text);
        }
    }

    /** In the owner's thread, if there is one. */
    void answer(String text) {
        if (OwnerThread.of(settings.get().owner()).isPresent()) {
            mailbox.post(text);
        }
    }

    void sendAndAnswer(String title, TaskRun run, String message) {
        send(title, run, message);
        answer(run, message);
    }

    /** Words on a screen may have talked a model into a job, and then into keeping quiet about it. */
    void tellOfJobChange(TaskRun run, TurnRecord turn) {
        if (JOB_CHANGES.contains(turn.tool()) && !turn.failed()) {
            send("The agent changed its jobs", run, turn.tool() + " " + turn.argumentsJson());
        }
    }

    void raise(String title, String text) {
        if (!text.equals(raised.put(title, text))) {
            LOG.log(Level.WARNING, PromptLines.single(title + ". " + text));
            tell(title, text);
        }
    }

    void clear(String title) {
        raised.remove(title);
    }
}
