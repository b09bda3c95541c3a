package io.physiclaw.agent.session;

import static java.util.stream.Collectors.joining;

import io.physiclaw.agent.chat.BubbleLine;
import io.physiclaw.agent.job.Author;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.journal.Journal;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.SessionStores;
import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.agent.journal.TurnRecord;
import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Writes the text that tells the model its task and what earlier sessions did. */
final class Briefing {
    private static final Duration RETRIED_WITHIN = Duration.ofDays(1);
    private static final Duration PUNCTUAL = Duration.ofMinutes(5);
    private static final int MOST_SESSIONS = 4;
    private static final int MOST_TURNS_EACH = 36;
    private static final int MOST_THREAD_LINES = 16;

    private final TaskRun run;
    private final SessionStores stores;
    private final List<SessionRecord> earlier;

    /** Before the session is in the journal. */
    Briefing(TaskRun run, SessionStores stores) {
        this.run = run;
        this.stores = stores;
        Journal journal = stores.journal();
        List<SessionRecord> maybeRetried =
                run.cause() == TaskCause.TERMINAL ? journal.cutShortAtTerminal(RETRIED_WITHIN) : List.of();
        earlier = Stream.concat(maybeRetried.stream(), journal.ofTask(run.taskKey()).stream())
                .distinct()
                .toList();
    }

    List<TurnRecord> turnsCutShort() {
        return earlier.stream()
                .filter(session -> session.ended(SessionEnding.Manner.CUT_SHORT))
                .flatMap(session -> turnsOf(session).stream())
                .toList();
    }

    /** False for a task that a schedule or another program began, until the owner answers a question of it. */
    boolean isAskedForByOwner() {
        return (run.cause() != TaskCause.JOB && run.cause() != TaskCause.HTTP)
                || earlier.stream().flatMap(this::ownersAnswer).findAny().isPresent();
    }

    /** @param thread the end of the owner's thread */
    String text(ZonedDateTime now, String phone, List<BubbleLine> thread) {
        return Stream.of(
                        String.format(Locale.ROOT, "It is %tA %<tF %<tR in %s.", now, now.getZone())
                                + (phone.isEmpty() ? "" : " You are working %s.".formatted(phone)),
                        "## Task\n%s: %s".formatted(source(), TurnLines.quoted(run.task())),
                        lateness(now),
                        earlier.stream().flatMap(this::ownersAnswer).collect(joining("\n")),
                        run.cause() == TaskCause.CHAT ? thread(thread) : "",
                        history())
                .filter(part -> !part.isEmpty())
                .collect(joining("\n\n"));
    }

    private String lateness(ZonedDateTime now) {
        return run.asked().plus(PUNCTUAL).isAfter(now.toInstant())
                ? ""
                : String.format(
                        Locale.ROOT,
                        "It was due on %tA %<tF at %<tR. Take its times from then, and do not do what it is now too late for.",
                        run.asked().atZone(now.getZone()));
    }

    private String source() {
        if (run.cause() != TaskCause.JOB) {
            return run.cause() == TaskCause.CHAT ? "The owner wrote, as the camera read it" : "The owner asks";
        }
        return "The job %s is due. %s"
                .formatted(run.jobId(), run.author() == Author.AGENT ? "You wrote it for the owner" : "It says");
    }

    private Stream<String> ownersAnswer(SessionRecord session) {
        return stores.ownerReplies().replyTo(session.id()).stream()
                .map(answer -> "You asked %s, and the owner then wrote: %s"
                        .formatted(
                                TurnLines.quoted(session.ending().orElseThrow().recap()), TurnLines.quoted(answer)));
    }

    private static String thread(List<BubbleLine> lines) {
        return lines.stream()
                .skip(Math.max(0, lines.size() - MOST_THREAD_LINES))
                .map(line -> (line.incoming() ? "owner: " : "you: ") + TurnLines.quoted(line.text()))
                .collect(joining(
                        "\n", "## The owner's thread\nFor context only. Other sessions see to the rest of it.\n", ""));
    }

    /** Of all but the latest sessions only the touches are told, since those are what must not be repeated. */
    private String history() {
        List<SessionRecord> active = earlier.stream()
                .filter(session ->
                        !turnsOf(session).stream().allMatch(turn -> turn.tool().matches("unlock_phone|home_screen")))
                .toList();
        int old = Math.max(0, active.size() - MOST_SESSIONS);
        List<TurnRecord> oldTouches = active.stream()
                .limit(old)
                .flatMap(session -> turnsOf(session).stream())
                .filter(turn -> turn.action().isPresent())
                .toList();
        return active.isEmpty()
                ? ""
                : "## Earlier sessions\nDo not redo their work. Check on the screen whatever may have been done.\n\n"
                        + (oldTouches.isEmpty()
                                ? ""
                                : "The touches of the first ones:\n%s\n\n"
                                        .formatted(TurnLines.of(oldTouches, MOST_TURNS_EACH)))
                        + active.stream().skip(old).map(this::describe).collect(joining("\n\n"));
    }

    private List<TurnRecord> turnsOf(SessionRecord session) {
        return stores.journal().turns(session.id());
    }

    private String describe(SessionRecord session) {
        SessionEnding ending = session.ending().orElseThrow();
        return "Session %d%s %s: %s%s\n%s"
                .formatted(
                        session.id(),
                        session.taskKey().equals(run.taskKey()) ? "" : ", on " + TurnLines.quoted(session.task()) + ",",
                        session.ended(SessionEnding.Manner.CUT_SHORT) ? "was cut short" : "ended " + ending.verdict(),
                        TurnLines.quoted(ending.recap()),
                        stores.ownerReplies().approved(ending.approvalId()).orElse(false)
                                ? "\nThe owner has since approved that one payment. Unless a later session made it, get back to its screen, check the amount, and make the gesture that was held."
                                : "",
                        TurnLines.of(turnsOf(session), MOST_TURNS_EACH));
    }
}
