package io.physiclaw.agent.loop;

import com.google.common.base.Strings;
import com.google.common.collect.EvictingQueue;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import io.physiclaw.agent.session.ModelDriver;
import io.physiclaw.agent.session.SessionLog;
import io.physiclaw.agent.session.TurnLines;
import io.physiclaw.proto.tools.ToolReply;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The history that a model is sent. It only grows at its end, pictures included, so that a provider keeps its cache and
 * the model's reasoning. Folding it starts a new history from the notes and the latest result.
 */
final class ModelHistory {
    private static final int MOST_EXCHANGES = 16;
    private static final int MOST_CHARACTERS = 100_000;
    private static final int CHARACTERS_A_PICTURE = 5000;
    private static final int MOST_FOLDED_TURNS = 60;
    private static final int MOST_SKILLS = 2;
    private static final String FOLD_WARNING =
            "\nAfter your next action, these turns are reduced to your notes. Put what you still need in the scratchpad.";

    private final ModelDriver.Brief brief;
    private final SessionLog log;
    private final Supplier<String> scratchpad;
    private final List<ChatMessage> messages = new ArrayList<>();
    private final Queue<String> skills = EvictingQueue.create(MOST_SKILLS);
    private ToolReply latestView;
    private String latestReport = "";
    private int exchanges;
    private int characters;
    private boolean warned;
    private int mostCharacters = MOST_CHARACTERS;
    private int mostFoldedTurns = MOST_FOLDED_TURNS;

    ModelHistory(ModelDriver.Brief brief, ToolReply firstView, SessionLog log, Supplier<String> scratchpad) {
        this.brief = brief;
        this.log = log;
        this.scratchpad = scratchpad;
        latestView = firstView;
        begin(List.of());
    }

    List<ChatMessage> messages() {
        return List.copyOf(messages);
    }

    /** @param replies one for each of its calls */
    void add(AiMessage said, List<ToolReply> replies) {
        List<ToolExecutionRequest> calls = said.toolExecutionRequests();
        characters += Strings.nullToEmpty(said.text()).length();
        for (int i = 0; i < replies.size(); i++) {
            track(calls.get(i), replies.get(i));
        }
        if (warned) {
            fold();
            return;
        }
        warned = ++exchanges >= MOST_EXCHANGES || characters > mostCharacters;
        messages.add(said);
        for (int i = 0; i < replies.size(); i++) {
            String text = ToolReplies.text(replies.get(i));
            messages.add(ToolExecutionResultMessage.builder()
                    .id(calls.get(i).id())
                    .toolName(calls.get(i).name())
                    .contents(withPicture(
                            (text.isEmpty() ? "Done." : text) + (warned && i == replies.size() - 1 ? FOLD_WARNING : ""),
                            replies.get(i)))
                    .build());
        }
        if (replies.isEmpty()) {
            messages.add(UserMessage.from("Nothing was done: reply with tool calls. To finish, call end_session."));
        }
    }

    /** After an overflow: folds now, and sooner from now on. False if there is nothing left to fold. */
    boolean shrink() {
        if (exchanges > 0) {
            mostCharacters = Math.min(mostCharacters - 1, characters / 2);
        } else if (!latestReport.isEmpty() && mostFoldedTurns > 1) {
            mostFoldedTurns /= 4;
            skills.clear();
        } else {
            return false;
        }
        fold();
        return true;
    }

    private void track(ToolExecutionRequest call, ToolReply reply) {
        String text = ToolReplies.text(reply);
        characters += text.length()
                + Strings.nullToEmpty(call.arguments()).length()
                + (reply.getView().getAnnotatedJpeg().isEmpty() ? 0 : CHARACTERS_A_PICTURE);
        latestView = reply.hasView() ? reply : latestView;
        boolean isSkill = call.name().equals(TurnPolicy.LOAD_SKILL) && !reply.getFailed();
        if (isSkill && !skills.contains(text)) {
            skills.add(text);
        }
        if (!call.name().equals(TurnPolicy.NOTE_ARGUMENT)) {
            latestReport = "Your last action's result: "
                    + TurnLines.quoted(
                            isSkill
                                    ? "The skill stands above."
                                    : ToolReplies.text(
                                            reply.toBuilder().clearListing().build()));
        }
    }

    private void fold() {
        List<String> parts = new ArrayList<>(skills);
        parts.add("## This session so far\n" + TurnLines.of(log.turns(), mostFoldedTurns));
        if (!scratchpad.get().isEmpty()) {
            parts.add("Your scratchpad: " + TurnLines.quoted(scratchpad.get()));
        }
        parts.add(latestReport);
        begin(parts);
    }

    private void begin(List<String> soFar) {
        List<String> parts = new ArrayList<>(List.of(brief.briefing()));
        parts.addAll(soFar);
        parts.add(ToolReplies.firstView(latestView));
        messages.clear();
        messages.add(SystemMessage.from(brief.instructions()));
        messages.add(UserMessage.from(withPicture(String.join("\n\n", parts), latestView)));
        exchanges = 0;
        characters = 0;
        warned = false;
    }

    private static List<Content> withPicture(String text, ToolReply reply) {
        return Stream.<Content>concat(
                        Stream.of(TextContent.from(text)),
                        ToolReplies.picture(reply).map(base64 -> ImageContent.from(base64, ToolReplies.JPEG)).stream())
                .toList();
    }
}
