package io.physiclaw.agent.loop;

import io.physiclaw.agent.claude.ClaudeAssignment;
import io.physiclaw.agent.claude.ClaudeCode;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.provider.Usage;
import io.physiclaw.agent.session.ModelDriver;
import io.physiclaw.agent.session.SessionLog;
import io.physiclaw.agent.session.SessionTerminator;
import io.physiclaw.agent.session.ToolDispatcher;
import io.physiclaw.agent.session.TurnLines;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.Price;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.tools.ToolReply;
import java.util.Optional;
import java.util.function.Function;

/** Runs a session through the {@code claude} command, which keeps its own history. */
public record ClaudeLoop(ModelName name, ClaudeCode claude, Optional<Price> price, Settings.Engine limits)
        implements ModelDriver {
    private static final String REMINDER =
            "\n\n## This session so far\n%s\n\nYou then wrote %s, which reached nobody. Repeat nothing. If the task is over, say so with end_session.";

    @Override
    public void drive(Brief brief, ToolDispatcher dispatcher, SessionLog log, SessionTerminator terminator) {
        terminator.onAbort(claude::cancel);
        var policy = new TurnPolicy(dispatcher, log, terminator, limits.maxTurns());
        if (!policy.mayGoOn()) {
            return;
        }
        ClaudeAssignment.Handler handler = (call, heldIn) -> {
            ToolReply reply = policy.takePartOf(heldIn, call);
            return new ClaudeAssignment.Answer(
                    ToolReplies.text(reply),
                    ToolReplies.picture(reply).map(base64 -> new ClaudeAssignment.Picture(base64, ToolReplies.JPEG)),
                    reply.getFailed(),
                    !policy.mayGoOn());
        };
        var listener = new ClaudeAssignment.Listener() {
            volatile String lastText = "";

            @Override
            public boolean spent(Usage usage) {
                log.spend(usage, price);
                return policy.mayGoOn();
            }

            @Override
            public void endedWithText(String words) {
                lastText = words;
            }
        };
        Function<String, ClaudeCode.Ending> run = task -> claude.run(new ClaudeAssignment(
                brief.instructions(),
                task + "\n\n" + ToolReplies.firstView(dispatcher.latestView()),
                policy.tools(),
                handler,
                listener,
                brief.deadline()));
        ClaudeCode.Ending ending = run.apply(brief.briefing());
        if (ending == ClaudeCode.Ending.NO_TOOL_CALL && policy.mayGoOn()) {
            // The command ends with a model's closing sentence, which says nothing sure of the verdict.
            ending = run.apply(brief.briefing()
                    + REMINDER.formatted(
                            TurnLines.of(log.turns(), limits.maxTurns()), TurnLines.quoted(listener.lastText)));
        }
        terminator.end(SessionEnding.failed(
                ending == ClaudeCode.Ending.OUT_OF_TIME
                        ? NativeLoop.OUT_OF_TIME
                        : "The claude command stopped without calling end_session."));
    }
}
