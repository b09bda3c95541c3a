package io.physiclaw.agent.trial;

import io.physiclaw.common.Problem;
import io.physiclaw.common.model.ModelCatalog;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.ModelSettings;
import io.physiclaw.common.settings.Provider;
import java.util.Optional;
import java.util.Set;

/** Checks a new key, address or model with its provider before it is saved. */
public final class ModelVetting {
    private ModelVetting() {}

    /**
     * @param changed the keys of the settings that are new
     * @return why something could not be checked
     * @throws Problem if a provider refuses it
     */
    public static Optional<String> of(ModelSettings settings, Set<String> changed) {
        try {
            for (Account account : settings.accounts().values()) {
                Provider provider = account.provider();
                boolean isNew = changed.contains(provider.keySetting()) || changed.contains(provider.baseUrlSetting());
                if (isNew && account.key().isPresent() && account.baseUrl().isPresent()) {
                    requireValidKey(account);
                }
            }
            settings.chosen()
                    .filter(name -> changed.contains(ModelSettings.MODEL) && name.provider() != Provider.CLAUDE_CODE)
                    .ifPresent(name -> requireServed(settings, name));
            return Optional.empty();
        } catch (ModelCatalog.Unanswered unanswered) {
            return Optional.of(unanswered.getMessage());
        }
    }

    private static void requireValidKey(Account account) {
        try {
            new ModelCatalog(account).models();
        } catch (ModelCatalog.Unanswered unanswered) {
            throw unanswered;
        } catch (Problem refusal) {
            throw new Problem(
                    "%s refused this key, so nothing was saved. Check that it is whole, and meant for this address."
                            .formatted(account.host()),
                    refusal);
        }
    }

    /** Some providers serve models that they do not list. */
    private static void requireServed(ModelSettings settings, ModelName name) {
        try {
            new ModelCatalog(settings.account(name.provider())).require(name);
        } catch (ModelCatalog.Unlisted unlisted) {
            try {
                ModelTrial.run(settings);
            } catch (Problem unserved) {
                throw unlisted;
            }
        }
    }
}
