package io.physiclaw.agent.loop;

import com.google.common.base.Strings;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.provider.LanguageModel;
import io.physiclaw.agent.provider.ModelFailure;
import io.physiclaw.agent.session.ModelDriver;
import io.physiclaw.agent.session.SessionLog;
import io.physiclaw.agent.session.SessionTerminator;
import io.physiclaw.agent.session.ToolDispatcher;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.Price;
import io.physiclaw.common.settings.Settings;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Asks a provider's model for one turn after another. */
public record NativeLoop(
        ModelName name, LanguageModel model, Optional<Price> price, Settings.Engine limits, Clock clock)
        implements ModelDriver {
    static final String OUT_OF_TIME = "The session ran for longer than engine.max_session_seconds.";

    @Override
    public void drive(Brief brief, ToolDispatcher dispatcher, SessionLog log, SessionTerminator terminator) {
        terminator.onAbort(model::cancel);
        var policy = new TurnPolicy(dispatcher, log, terminator, limits.maxTurns());
        List<ToolSpecification> tools = policy.tools();
        var history = new ModelHistory(brief, dispatcher.latestView(), log, policy::scratchpad);
        while (policy.mayGoOn()) {
            CompletableFuture<Void> alarm = alarmAt(brief.deadline(), terminator);
            AiMessage said;
            try {
                said = complete(history, tools, log);
            } finally {
                alarm.cancel(false);
            }
            if (clock.instant().isAfter(brief.deadline())) {
                terminator.end(SessionEnding.failed(OUT_OF_TIME));
            }
            history.add(
                    said,
                    policy.take(said.toolExecutionRequests(), Strings.nullToEmpty(said.text()), model.seesPictures()));
        }
    }

    /** A request and its retries could otherwise hold the phone long past the deadline. */
    private CompletableFuture<Void> alarmAt(Instant deadline, SessionTerminator terminator) {
        var alarm = new CompletableFuture<Void>();
        var unused = alarm.thenRun(() -> {
            terminator.end(SessionEnding.failed(OUT_OF_TIME));
            model.cancel();
        });
        return alarm.completeOnTimeout(
                null, Duration.between(clock.instant(), deadline).toMillis(), TimeUnit.MILLISECONDS);
    }

    private AiMessage complete(ModelHistory history, List<ToolSpecification> tools, SessionLog log) {
        while (true) {
            try {
                return model.complete(history.messages(), tools, usage -> log.spend(usage, price), log::reportDelay);
            } catch (ModelFailure failure) {
                if (failure.reason() != ModelFailure.Reason.OVERFLOW || !history.shrink()) {
                    throw failure;
                }
            }
        }
    }
}
