package io.physiclaw.agent.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.model.chat.ChatModel;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.ApiKey;
import org.jspecify.annotations.Nullable;

/**
 * A provider's wire format. LangChain4j builds the requests, and the dialect corrects what the provider would reject or
 * lose.
 */
interface Dialect {
    enum Finish {
        COMPLETE,
        /** Its calls may be half-written, so none may run. */
        CUT_SHORT,
        FILTERED,
        /** The history left no room for a reply. */
        OVERFLOW,
        /** The provider says that it failed, though it answered 200. */
        FAILED,
        UNINTELLIGIBLE
    }

    /**
     * @param reason the provider's words for a reply that is not complete
     * @param original what must go back unchanged whenever this reply is part of the history
     */
    record Reply(Finish finish, String reason, Usage usage, JsonNode original) {}

    Prompt.Pictures pictures();

    default ChatMessage markedForTheCache(ChatMessage message) {
        return message;
    }

    ChatModel client(HttpClientBuilder http);

    void amend(ObjectNode request, Prompt prompt);

    Reply read(JsonNode response);

    static @Nullable String keyOf(Account account) {
        return account.key().map(ApiKey::forHeader).orElse(null);
    }
}
