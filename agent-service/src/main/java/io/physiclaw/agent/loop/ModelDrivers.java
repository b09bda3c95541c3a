package io.physiclaw.agent.loop;

import io.physiclaw.agent.claude.ClaudeCode;
import io.physiclaw.agent.provider.LanguageModel;
import io.physiclaw.agent.session.ModelDriver;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.ModelSettings;
import io.physiclaw.common.settings.Price;
import io.physiclaw.common.settings.Provider;
import io.physiclaw.common.settings.Settings;
import java.time.Clock;
import java.util.Optional;

/** Builds the driver for the chosen model. */
public final class ModelDrivers {
    private ModelDrivers() {}

    /**
     * Contacts nobody yet.
     *
     * @throws Problem if no model is chosen, or its key or address is missing
     */
    public static ModelDriver open(Settings settings, Clock clock) {
        ModelSettings models = settings.models();
        Settings.Engine limits = settings.engine();
        ModelName name = models.requireChosen();
        Optional<Price> price = models.price(name.provider());
        if (limits.moneyPerDay().isPresent() && price.isEmpty()) {
            throw new Problem(
                    "A budget in money cannot be kept without the model's prices. Enter them in Settings (`%s`)."
                            .formatted(name.provider().priceSetting()));
        }
        return name.provider() == Provider.CLAUDE_CODE
                ? new ClaudeLoop(name, new ClaudeCode(models), price, limits)
                : new NativeLoop(name, new LanguageModel(models), price, limits, clock);
    }
}
