package io.physiclaw.agent.provider;

import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.ModelSettings;

/** Builds the chosen model. */
public final class ModelFactory {
    private ModelFactory() {}

    /**
     * Contacts nobody yet.
     *
     * @throws Problem if no model is chosen, or its key or address is missing
     */
    public static LanguageModel open(ModelSettings settings) {
        ModelName name = settings.requireChosen();
        Account account = settings.account(name.provider()).requireComplete();
        Dialect dialect = switch (name.provider()) {
            case ANTHROPIC -> new AnthropicDialect(account, name.id());
            case OPENAI -> new ResponsesDialect(account, name.id());
            case GOOGLE -> new GeminiDialect(account, name.id());
            default -> new ChatDialect(account, name.id());
        };
        return new RemoteModel(name, account, dialect, settings.patience());
    }
}
