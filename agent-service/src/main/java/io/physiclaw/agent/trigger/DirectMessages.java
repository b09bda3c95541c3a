package io.physiclaw.agent.trigger;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.physiclaw.agent.chat.StopWord;
import io.physiclaw.agent.database.Queries;
import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.common.link.NtfyListener;
import io.physiclaw.common.link.NtfyTopic;
import io.physiclaw.common.link.PaymentReply;
import java.time.Instant;
import org.jdbi.v3.core.Jdbi;

/** Takes tasks, answers and "stop" from the owner's ntfy topic, each exactly once, with no use of the arm. */
record DirectMessages(Jdbi database, TaskOutcomes outcomes, OwnerNotices notices, AgentWorker worker) {
    /** What was written before the first listening is not obeyed. */
    NtfyListener listen(NtfyTopic topic) {
        String key =
                Hashing.sha256().hashString(topic.address().toString(), UTF_8).toString();
        database.useHandle(handle -> handle.execute(
                "INSERT OR IGNORE INTO ntfy_cursor VALUES (?, ?)",
                key,
                Long.toString(Instant.now().getEpochSecond())));
        return new NtfyListener(
                topic,
                () -> Queries.find(database, String.class, "SELECT since FROM ntfy_cursor WHERE topic = ?", key)
                        .orElseThrow(),
                message -> {
                    database.useTransaction(handle -> {
                        handle.execute("UPDATE ntfy_cursor SET since = ? WHERE topic = ?", message.id(), key);
                        take(message);
                    });
                    worker.wake();
                });
    }

    private void take(NtfyTopic.Message message) {
        if (!message.trusted()) {
            notices.raise(
                    "Orders from this topic are not obeyed",
                    "It can be read or written without a token. Reserve it, or set auth-default-access to deny-all.");
        } else if (StopWord.is(message.text())) {
            worker.stopSession();
            notices.tell("Stopped", outcomes.cancelWaiting());
        } else if (PaymentReply.in(message.text()).isEmpty()) {
            outcomes.answerOrQueue(message.text(), TaskCause.NTFY);
        }
    }
}
