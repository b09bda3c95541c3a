package io.physiclaw.agent.chat;

import com.google.common.collect.Streams;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.phone.PhoneLease;
import io.physiclaw.common.Problem;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Opens the owner's thread once, reads the new messages and sends the answers that are due. It uses no model. */
public final class ThreadPoll {
    static final String RESEND = "Ready. Please resend.";

    /** One that the phone can neither type nor paste must not keep the later ones for ever. */
    private static final int MOST_TRIES = 5;

    /** Typing is slow, and the owner may be waiting for the phone at the terminal. */
    private static final int MOST_ANSWERS = 3;

    private final ChatApp app;
    private final OwnerThread thread;
    private final Mailbox mailbox;
    private final Consumer<String> onMessage;

    /** @param onMessage runs in the transaction that marks the message as read */
    public ThreadPoll(PhoneLease phone, OwnerThread thread, Mailbox mailbox, Consumer<String> onMessage) {
        app = new ChatApp(phone, thread);
        this.thread = thread;
        this.mailbox = mailbox;
        this.onMessage = onMessage;
    }

    /** @throws Problem if the phone or the thread could not be opened, read or written to */
    public void poll() {
        app.unlock();
        try {
            // What comes in while the thread is open brings no badge, so an answer or a change is followed by a read.
            Optional<Mailbox.Answer> answer;
            int reads = 0;
            do {
                read();
                answer = reads++ < MOST_ANSWERS ? mailbox.tryAnswer() : Optional.empty();
                answer.ifPresent(this::deliver);
                app.leaveThread();
            } while (answer.isPresent() || (reads <= MOST_ANSWERS + 1 && app.changedWhileOpen()));
        } finally {
            app.goHome();
        }
    }

    private void deliver(Mailbox.Answer answer) {
        if (answer.tries() <= MOST_TRIES) {
            app.send(PromptLines.single(answer.text()));
        }
        mailbox.remove(answer);
    }

    private void read() {
        long alerts = mailbox.alerts();
        Optional<List<BubbleLine>> seen = mailbox.seen(thread);
        if (!app.open()) {
            if (seen.isEmpty()) {
                // So the message that begins the thread is known to be new.
                mailbox.markRead(thread, List.of(), alerts, () -> {});
            }
            throw new Problem(
                    "No thread has that title. Write to the phone, or check owner.chat_app and owner.chat_name.");
        }
        List<BubbleLine> lines = app.read(seen.orElse(List.of()));
        // A thread that was empty or missing cannot hold words of ours, unless it was overlooked.
        Optional<List<BubbleLine>> newLines = seen.filter(
                        earlier -> !earlier.isEmpty() || lines.stream().allMatch(BubbleLine::incoming))
                .flatMap(earlier -> ThreadOverlap.after(earlier, lines));
        mailbox.markRead(thread, lines, alerts, () -> {
            mailbox.interruptedAnswer()
                    .filter(answer -> Streams.findLast(newLines.orElse(lines).stream()
                                    .filter(line -> !line.incoming() && line.opensBubble()))
                            .filter(line -> line.begins(answer.text()))
                            .isPresent())
                    .ifPresent(mailbox::remove);
            newLines.map(BubbleLine::incomingText)
                    .filter(text -> !text.isEmpty())
                    .ifPresent(onMessage);
            // With nothing to date them by, these may be old orders. They are not obeyed, but nor dropped in silence.
            if (newLines.isEmpty()
                    && !lines.isEmpty()
                    && lines.get(lines.size() - 1).incoming()) {
                mailbox.post(RESEND);
            }
        });
    }
}
