package io.physiclaw.agent.trigger;

import io.physiclaw.agent.chat.Mailbox;
import io.physiclaw.agent.chat.OwnerThread;
import io.physiclaw.agent.folder.Lines;
import io.physiclaw.agent.job.Run;
import io.physiclaw.agent.journal.Cause;
import io.physiclaw.agent.journal.TurnRecord;
import io.physiclaw.common.link.Webhook;
import io.physiclaw.common.settings.Settings;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.logging.Logger;

/** Tells the owner what needs them, each thing once for as long as it lasts. */
final class Notices {
    private static final Logger LOG = Logger.getLogger(Notices.class.getName());
    private static final Set<String> JOB_CHANGES = Set.of("create_job", "cancel_job");
    private static final String SENDER = "PhysiClaw: ";

    private final Webhook webhook;
    private final Supplier<Settings> settings;
    private final Mailbox mailbox;
    private final Map<String, String> standing = new ConcurrentHashMap<>();

    Notices(Supplier<Settings> settings, Mailbox mailbox) {
        webhook = Webhook.of(settings);
        this.settings = settings;
        this.mailbox = mailbox;
    }

    void send(String title, Run run, String news) {
        webhook.send(SENDER + title, "%s\nTask: %s".formatted(news, run.task()));
    }

    void tell(String title, String news) {
        webhook.send(SENDER + title, news);
    }

    /** A task that came by ntfy is answered there alone, and one that came by HTTP only asks in the thread. */
    void answer(Run run, String text) {
        if (run.cause() != Cause.NTFY && (run.cause() != Cause.HTTP || run.due().isPresent())) {
            answer(text);
        }
    }

    /** In the owner's thread, if there is one. */
    void answer(String text) {
        if (OwnerThread.of(settings.get().owner()).isPresent()) {
            mailbox.post(text);
        }
    }

    void sendAndAnswer(String title, Run run, String news) {
        send(title, run, news);
        answer(run, news);
    }

    /** Words on a screen may have talked a model into a job, and then into keeping quiet about it. */
    void tellOfJobChange(Run run, TurnRecord turn) {
        if (JOB_CHANGES.contains(turn.tool()) && !turn.failed()) {
            send("The agent changed its jobs", run, turn.tool() + " " + turn.argumentsJson());
        }
    }

    void raise(String title, String text) {
        if (!text.equals(standing.put(title, text))) {
            LOG.warning(Lines.single(title + ". " + text));
            webhook.send(SENDER + title, text);
        }
    }

    void clear(String title) {
        standing.remove(title);
    }
}
