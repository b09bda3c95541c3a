package io.physiclaw.agent.app;

import com.google.common.collect.Lists;
import io.physiclaw.agent.job.TaskHistory;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.TurnPictures;
import io.physiclaw.agent.journal.TurnRecord;
import io.physiclaw.agent.provider.Usage;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.agent.Session;
import io.physiclaw.proto.agent.Standing;
import io.physiclaw.proto.agent.TaskStory;
import io.physiclaw.proto.agent.Tokens;
import io.physiclaw.proto.agent.Turn;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** Converts the journal's records to gRPC messages. */
record SessionMessages(TurnPictures pictures, Supplier<Settings> settings) {
    TaskStory story(TaskHistory history, Optional<String> delayReason) {
        TaskRun run = history.run();
        return TaskStory.newBuilder()
                .setId(run.taskKey())
                .setTask(run.task())
                .setCause(run.cause().toString())
                .setJobId(run.jobId())
                .setAskedEpochMs(run.asked().toEpochMilli())
                .setStanding(Standing.valueOf(history.status().name()))
                .setOpen(run.due().isPresent())
                .setDueEpochMs(run.due().map(Instant::toEpochMilli).orElse(0L))
                .setRecap(history.recap())
                .setHindrance(delayReason.orElse(""))
                .addAllSessions(Lists.transform(history.entries(), this::session))
                .setTokens(tokens(history.usage()))
                .build();
    }

    Session session(TaskHistory.Entry entry) {
        SessionRecord session = entry.session();
        Session.Builder message = Session.newBuilder()
                .setId(session.id())
                .setCause(session.cause().toString())
                .setTask(session.task())
                .setStartedEpochMs(session.started().toEpochMilli())
                .setTaskId(session.taskKey())
                .setStanding(Standing.valueOf(entry.status().name()))
                .setAnswer(entry.answer().orElse(""))
                .setRecap(entry.recap())
                .setTurns(session.turns())
                .setTokens(tokens(session.usage()));
        session.ending()
                .ifPresent(ending -> message.setVerdict(
                                Session.Verdict.valueOf(ending.verdict().name()))
                        .setCutShort(session.ended(SessionEnding.Manner.CUT_SHORT)));
        return message.build();
    }

    Turn turn(long session, TurnRecord turn) {
        return Turn.newBuilder()
                .setNumber(turn.number())
                .setNote(turn.note())
                .setTool(turn.tool())
                .setArgumentsJson(turn.argumentsJson())
                .setResult(turn.result().orElse("No reply has come, so it may or may not have been done."))
                .setFailed(turn.failed())
                .setTokens(tokens(turn.usage()))
                .setPicturePath(pictures.find(session, turn.number())
                        .map(Path::toString)
                        .orElse(""))
                .build();
    }

    String costOfDay(double cost) {
        Settings.Engine limits = settings.get().engine();
        return limits.moneyPerDay()
                .map(most -> String.format(Locale.ROOT, "%.2f of %.2f %s", cost, most, limits.currency()))
                .orElseGet(() -> money(cost));
    }

    Tokens tokens(Usage usage) {
        return Tokens.newBuilder()
                .setInput(usage.freshInput() + usage.cachedInput())
                .setCachedInput(usage.cachedInput())
                .setOutput(usage.output())
                .setCost(money(usage.cost()))
                .build();
    }

    private String money(double amount) {
        return amount == 0
                ? ""
                : String.format(
                        Locale.ROOT, "%.3f %s", amount, settings.get().engine().currency());
    }
}
