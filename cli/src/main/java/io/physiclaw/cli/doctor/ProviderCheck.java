package io.physiclaw.cli.doctor;

import io.physiclaw.cli.models.ClaudeCommand;
import io.physiclaw.common.Problem;
import io.physiclaw.common.model.ModelCatalog;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.ModelSettings;
import io.physiclaw.common.settings.Provider;
import java.util.Map;

/** Proves the agent's key and model by the provider's list of models, which costs nothing. */
public final class ProviderCheck {
    private static final String SUBJECT = "Agent's model";

    private ProviderCheck() {}

    public static Finding of(ModelSettings settings, Map<String, String> environment) {
        if (settings.chosen().isEmpty()) {
            return Finding.note(
                    SUBJECT, "None is chosen, so only MCP clients can use the phone. `physiclaw models` shows how.");
        }
        ModelName model = settings.requireChosen();
        try {
            if (model.provider() == Provider.CLAUDE_CODE) {
                ClaudeCommand.requireInstalled(settings.claude().command(), environment);
                return Finding.note(SUBJECT, model + " is installed. `physiclaw models test` checks its login.");
            }
            new ModelCatalog(settings.account(model.provider())).require(model);
            return Finding.ok(SUBJECT, "The provider admits you, and offers %s.".formatted(model));
        } catch (ModelCatalog.Unanswered e) {
            return Finding.failed(
                    SUBJECT,
                    "%s Check the network and %s, or try `physiclaw models test`."
                            .formatted(e.getMessage(), model.provider().baseUrlSetting()));
        } catch (Problem e) {
            return Finding.failed(SUBJECT, e.getMessage());
        }
    }
}
