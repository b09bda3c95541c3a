package io.physiclaw.agent.loop;

import com.google.common.base.Strings;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import io.physiclaw.agent.journal.Ending;
import io.physiclaw.agent.provider.Model;
import io.physiclaw.agent.provider.ModelFailure;
import io.physiclaw.agent.session.Closing;
import io.physiclaw.agent.session.Dispatcher;
import io.physiclaw.agent.session.Driver;
import io.physiclaw.agent.session.SessionLog;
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
public record NativeLoop(ModelName name, Model model, Optional<Price> price, Settings.Engine limits, Clock clock)
        implements Driver {
    static final String OUT_OF_TIME = "The session ran for longer than engine.max_session_seconds.";

    @Override
    public void drive(Brief brief, Dispatcher dispatcher, SessionLog log, Closing closing) {
        closing.onAbort(model::cancel);
        var turns = new Turns(dispatcher, log, closing, limits.maxTurns());
        List<ToolSpecification> tools = turns.tools();
        var conversation = new Conversation(brief, dispatcher.latestView(), log, turns::scratchpad);
        while (turns.mayGoOn()) {
            CompletableFuture<Void> alarm = alarmAt(brief.deadline(), closing);
            AiMessage said;
            try {
                said = complete(conversation, tools, log);
            } finally {
                alarm.cancel(false);
            }
            if (clock.instant().isAfter(brief.deadline())) {
                closing.end(Ending.failed(OUT_OF_TIME));
            }
            conversation.add(
                    said,
                    turns.take(said.toolExecutionRequests(), Strings.nullToEmpty(said.text()), model.seesPictures()));
        }
    }

    /** A request and its retries could otherwise hold the phone long past the deadline. */
    private CompletableFuture<Void> alarmAt(Instant deadline, Closing closing) {
        var alarm = new CompletableFuture<Void>();
        var unused = alarm.thenRun(() -> {
            closing.end(Ending.failed(OUT_OF_TIME));
            model.cancel();
        });
        return alarm.completeOnTimeout(
                null, Duration.between(clock.instant(), deadline).toMillis(), TimeUnit.MILLISECONDS);
    }

    private AiMessage complete(Conversation conversation, List<ToolSpecification> tools, SessionLog log) {
        while (true) {
            try {
                return model.complete(
                        conversation.messages(), tools, usage -> log.spend(usage, price), log::tellHindrance);
            } catch (ModelFailure failure) {
                if (failure.reason() != ModelFailure.Reason.OVERFLOW || !conversation.shrink()) {
                    throw failure;
                }
            }
        }
    }
}
