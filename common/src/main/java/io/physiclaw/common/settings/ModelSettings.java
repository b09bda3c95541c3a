package io.physiclaw.common.settings;

import com.google.common.collect.Maps;
import io.physiclaw.common.Problem;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which model the agent uses, and how the providers are reached.
 *
 * @param accounts of all providers but {@code claude-code}
 * @param keysFault why the key file could not be read
 */
public record ModelSettings(
        Optional<ModelName> chosen,
        Map<Provider, Account> accounts,
        Map<Provider, Optional<Price>> prices,
        RetryPolicy retryPolicy,
        Claude claude,
        Optional<String> keysFault) {
    public static final String MODEL = "agent.model";
    public static final String MODEL_VARIABLE = "PHYSICLAW_MODEL";

    /** @param firstPause doubles with each further attempt */
    public record RetryPolicy(Duration timeout, int attempts, Duration firstPause) {}

    /** @param longestSilence after which the command is taken to hang */
    public record Claude(String command, Duration longestSilence) {}

    static ModelSettings read(SettingValues values) {
        values.alias(MODEL, List.of(MODEL_VARIABLE));
        return new ModelSettings(
                values.text(MODEL, "").map(text -> name(text, values)),
                Maps.toMap(
                        EnumSet.complementOf(EnumSet.of(Provider.CLAUDE_CODE)), provider -> account(provider, values)),
                Maps.toMap(
                        EnumSet.allOf(Provider.class),
                        provider -> values.parsed(
                                provider.priceSetting(),
                                "three prices of a million tokens, as in [5, 0.5, 25] for input, cached input and output",
                                Price::parse)),
                new RetryPolicy(
                        values.seconds("engine.provider_timeout_seconds", 300, 0.1, 3600),
                        values.integer("engine.provider_retry_attempts", 5, 1, 20),
                        values.seconds("engine.retry_backoff_seconds", 2, 0, 120)),
                new Claude(
                        values.text("claude.command", "").orElse("claude"),
                        values.seconds("claude.timeout_seconds", 180, 0.1, 3600)),
                values.files().keyFile().fault());
    }

    public ModelName requireChosen() {
        return chosen.orElseThrow(
                () -> new Problem("No model is chosen. Choose one in Settings, or with `physiclaw models use`."));
    }

    /** For a test, whose owner waits for the first answer. */
    public ModelSettings withoutRetries() {
        return new ModelSettings(
                chosen, accounts, prices, new RetryPolicy(retryPolicy.timeout(), 1, Duration.ZERO), claude, keysFault);
    }

    public Account account(Provider provider) {
        Account account = Optional.ofNullable(accounts.get(provider))
                .orElseThrow(() -> new Problem(
                        "claude-code has no key or list of models here. It uses the login of the claude command."));
        if (account.key().isEmpty() && keysFault.isPresent()) {
            throw new Problem(keysFault.get());
        }
        return account;
    }

    public Optional<Price> price(Provider provider) {
        return prices.getOrDefault(provider, Optional.empty());
    }

    private static ModelName name(String text, SettingValues values) {
        try {
            return ModelName.parse(text);
        } catch (Problem e) {
            throw new InvalidSetting(MODEL, "%s names no model. %s".formatted(values.source(MODEL), e.getMessage()));
        }
    }

    private static Account account(Provider provider, SettingValues values) {
        String key = provider.keySetting();
        values.alias(key, provider.keyVariables());
        return new Account(
                provider,
                values.webAddress(provider.baseUrlSetting()).or(provider::defaultBaseUrl),
                values.text(key, "").map(secret -> new ApiKey(secret, values.source(key))),
                values.flag("providers.%s.vision".formatted(provider), true),
                values.text("providers.%s.effort".formatted(provider), ""));
    }
}
