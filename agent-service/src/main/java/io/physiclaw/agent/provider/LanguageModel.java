package io.physiclaw.agent.provider;

import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import java.util.List;
import java.util.function.Consumer;

/** One session's link to a language model. It meets the provider's demands, and retries what is worth retrying. */
public interface LanguageModel {
    /**
     * @param history one system message; user messages; assistant messages exactly as they were returned; and one
     *     result for each of their calls, with any picture in it. A provider binds reasoning and its cache to all that
     *     came before, so a history either grows at its end or starts anew.
     * @param meter is told what each attempt cost, by estimate if the provider may have charged without saying
     * @param retries is told of each failed attempt that another will follow
     * @return any number of calls, or none. Each has an id of its own, but its name and its arguments are the model's
     *     words, unchecked
     * @throws ModelFailure if there is no reply
     */
    AiMessage complete(
            List<ChatMessage> history, List<ToolSpecification> tools, Consumer<Usage> meter, Consumer<String> retries);

    /** The same, where nobody is watching. */
    default AiMessage complete(List<ChatMessage> history, List<ToolSpecification> tools, Consumer<Usage> meter) {
        return complete(history, tools, meter, retry -> {});
    }

    /** Turns false once the model has rejected a picture. Pictures in the history are then left out. */
    boolean seesPictures();

    /** From any thread: the call in progress and all later ones fail as cancelled. An interrupt ends one call so. */
    void cancel();
}
