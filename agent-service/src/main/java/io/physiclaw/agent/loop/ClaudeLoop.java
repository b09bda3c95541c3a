package io.physiclaw.agent.loop;

import io.physiclaw.agent.claude.Assignment;
import io.physiclaw.agent.claude.Engine;
import io.physiclaw.agent.journal.Ending;
import io.physiclaw.agent.provider.Usage;
import io.physiclaw.agent.session.Closing;
import io.physiclaw.agent.session.Dispatcher;
import io.physiclaw.agent.session.Driver;
import io.physiclaw.agent.session.SessionLog;
import io.physiclaw.agent.session.TurnLines;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.Price;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.tools.ToolReply;
import java.util.Optional;
import java.util.function.Function;

/** Lends the tools to the {@code claude} command, which keeps a history of its own. */
public record ClaudeLoop(ModelName name, Engine engine, Optional<Price> price, Settings.Engine limits)
        implements Driver {
    private static final String REMINDER =
            "\n\n## This session so far\n%s\n\nYou then wrote %s, which reached nobody. Repeat nothing. If the task is over, say so with end_session.";

    @Override
    public void drive(Brief brief, Dispatcher dispatcher, SessionLog log, Closing closing) {
        closing.onAbort(engine::cancel);
        var turns = new Turns(dispatcher, log, closing, limits.maxTurns());
        if (!turns.mayGoOn()) {
            return;
        }
        Assignment.Handler handler = (call, heldIn) -> {
            ToolReply reply = turns.takePartOf(heldIn, call);
            return new Assignment.Answer(
                    Replies.text(reply),
                    Replies.picture(reply).map(base64 -> new Assignment.Picture(base64, Replies.JPEG)),
                    reply.getFailed(),
                    !turns.mayGoOn());
        };
        var listener = new Assignment.Listener() {
            volatile String lastWords = "";

            @Override
            public boolean spent(Usage usage) {
                log.spend(usage, price);
                return turns.mayGoOn();
            }

            @Override
            public void fellSilentWith(String words) {
                lastWords = words;
            }
        };
        Function<String, Engine.Ending> run = task -> engine.run(new Assignment(
                brief.instructions(),
                task + "\n\n" + Replies.firstView(dispatcher.latestView()),
                turns.tools(),
                handler,
                listener,
                brief.deadline()));
        Engine.Ending ending = run.apply(brief.briefing());
        if (ending == Engine.Ending.FELL_SILENT && turns.mayGoOn()) {
            // The command ends with a model's closing sentence, which says nothing sure of the verdict.
            ending = run.apply(brief.briefing()
                    + REMINDER.formatted(
                            TurnLines.of(log.turns(), limits.maxTurns()), TurnLines.quoted(listener.lastWords)));
        }
        closing.end(Ending.failed(
                ending == Engine.Ending.OUT_OF_TIME
                        ? NativeLoop.OUT_OF_TIME
                        : "The claude command stopped without calling end_session."));
    }
}
