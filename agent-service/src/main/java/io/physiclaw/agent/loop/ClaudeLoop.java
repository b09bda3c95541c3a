package io.physiclaw.agent.loop;

import io.physiclaw.agent.claude.Assignment;
import io.physiclaw.agent.claude.Engine;
import io.physiclaw.agent.journal.Ending;
import io.physiclaw.agent.session.Closing;
import io.physiclaw.agent.session.Dispatcher;
import io.physiclaw.agent.session.Driver;
import io.physiclaw.agent.session.SessionLog;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.Price;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.tools.ToolReply;
import java.util.Optional;

/** Lends the tools to the {@code claude} command, which keeps a history of its own. */
public record ClaudeLoop(ModelName name, Engine engine, Optional<Price> price, Settings.Engine limits)
        implements Driver {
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
        Assignment.Listener listener = usage -> {
            log.spend(usage, price);
            return turns.mayGoOn();
        };
        Engine.Ending ending = engine.run(new Assignment(
                brief.instructions(),
                brief.briefing() + "\n\n" + Replies.firstView(dispatcher.latestView()),
                turns.tools(),
                handler,
                listener,
                brief.deadline()));
        closing.end(Ending.failed(
                ending == Engine.Ending.OUT_OF_TIME
                        ? NativeLoop.OUT_OF_TIME
                        : "The claude command stopped without calling end_session."));
    }
}
