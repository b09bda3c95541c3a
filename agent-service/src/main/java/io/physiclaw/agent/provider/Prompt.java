package io.physiclaw.agent.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.Content;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.TextContent;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.request.ChatRequest;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A history in the shape that a provider takes: no empty reply, the user speaks once between two replies, and each
 * picture stands where the provider wants it.
 *
 * @param lacksPictures the history has some that are left out
 */
record Prompt(List<ChatMessage> messages, List<ToolSpecification> tools, boolean lacksPictures) {
    /** The attribute in which a reply carries {@link Dialect.Reply#original}. */
    static final String ORIGINAL = "original";

    enum Pictures {
        IN_RESULTS,
        /** In a message of the user's, which many models take for a new turn. */
        AFTER_RESULTS,
        NONE
    }

    static Prompt of(List<ChatMessage> history, List<ToolSpecification> tools, Pictures pictures) {
        List<ChatMessage> messages = new ArrayList<>();
        List<Content> said = new ArrayList<>();
        for (ChatMessage message : history) {
            List<Content> contents = contentsOf(message).stream()
                    .filter(content -> pictures != Pictures.NONE || !isPicture(content))
                    .map(Prompt::inFullDetail)
                    .toList();
            if (message instanceof UserMessage) {
                said.addAll(contents);
            } else if (message instanceof ToolExecutionResultMessage result) {
                List<Content> kept = new ArrayList<>();
                contents.forEach(content ->
                        (isPicture(content) && pictures == Pictures.AFTER_RESULTS ? said : kept).add(content));
                messages.add(result.toBuilder().contents(kept).build());
            } else if (!(message instanceof AiMessage reply && isEmpty(reply))) {
                endUserTurn(said, messages);
                messages.add(message);
            }
        }
        endUserTurn(said, messages);
        return new Prompt(messages, tools, pictures == Pictures.NONE && hasPictures(history));
    }

    boolean hasPictures() {
        return hasPictures(messages);
    }

    /** One for each assistant message, in order. Missing for one that no provider wrote. */
    Iterator<JsonNode> originals() {
        return messages.stream()
                .filter(AiMessage.class::isInstance)
                .map(reply -> ((AiMessage) reply).attributes().getOrDefault(ORIGINAL, ""))
                .map(original -> LenientJson.parse(original.toString()))
                .iterator();
    }

    ChatRequest request(UnaryOperator<ChatMessage> marking) {
        return ChatRequest.builder()
                .messages(messages.stream().map(marking).toList())
                .toolSpecifications(tools)
                .build();
    }

    private static boolean hasPictures(List<ChatMessage> messages) {
        return messages.stream()
                .flatMap(message -> contentsOf(message).stream())
                .anyMatch(Prompt::isPicture);
    }

    private static List<Content> contentsOf(ChatMessage message) {
        if (message instanceof ToolExecutionResultMessage result) {
            return result.contents();
        }
        return message instanceof UserMessage user ? user.contents() : List.of();
    }

    private static boolean isPicture(Content content) {
        return content instanceof ImageContent;
    }

    private static void endUserTurn(List<Content> said, List<ChatMessage> messages) {
        if (said.stream().anyMatch(Prompt::isPicture)) {
            messages.add(UserMessage.from(List.copyOf(said)));
        } else if (!said.isEmpty()) {
            messages.add(UserMessage.from(
                    said.stream().map(text -> ((TextContent) text).text()).collect(Collectors.joining("\n\n"))));
        } else if (Iterables.getLast(messages, null) instanceof AiMessage reply && !reply.hasToolExecutionRequests()) {
            messages.add(UserMessage.from("Go on."));
        }
        said.clear();
    }

    private static boolean isEmpty(AiMessage reply) {
        return !reply.hasToolExecutionRequests()
                && (reply.text() == null || reply.text().isBlank());
    }

    /** At the default, low, OpenAI shrinks a screen until its text is lost. */
    private static Content inFullDetail(Content content) {
        return content instanceof ImageContent picture
                ? ImageContent.from(picture.image(), ImageContent.DetailLevel.HIGH)
                : content;
    }
}
