package io.physiclaw.cli;

import com.fasterxml.jackson.databind.node.TextNode;
import io.physiclaw.cli.models.ClaudeCommand;
import io.physiclaw.cli.models.ModelTestProcess;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.model.ModelCatalog;
import io.physiclaw.common.settings.Account;
import io.physiclaw.common.settings.ApiKey;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.ModelName;
import io.physiclaw.common.settings.ModelSettings;
import io.physiclaw.common.settings.Provider;
import io.physiclaw.common.settings.SettingFiles;
import io.physiclaw.common.settings.Settings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "models", description = "Choose and test the agent's model. Needs no server.")
final class ModelsCommand implements Runnable {
    private final Invocation invocation;
    private final Terminal terminal;

    ModelsCommand(Invocation invocation) {
        this.invocation = invocation;
        terminal = invocation.terminal();
    }

    @Override
    public void run() {
        ModelSettings settings = invocation.settings().models();
        terminal.say("Model: " + settings.chosen().map(ModelName::toString).orElse("none") + "\n");
        for (Account account : settings.accounts().values()) {
            String key =
                    account.key().map(found -> "key from " + found.source()).orElse("no key");
            String host = account.baseUrl().isPresent() ? account.host() : "no base_url";
            terminal.say("%-12s %-34s %s".formatted(account.provider(), host, key));
        }
        terminal.say("%-12s %-34s %s"
                .formatted(Provider.CLAUDE_CODE, settings.claude().command(), "its own login"));
        terminal.say(
                "\nGive a key with `physiclaw models key PROVIDER`, and choose with `physiclaw models use PROVIDER/ID`.");
    }

    @Command(
            name = "list",
            description = "Show the chosen model and the providers, or ask one provider for its models.")
    void list(@Parameters(arity = "0..1", paramLabel = "PROVIDER") @Nullable String id) {
        if (id == null) {
            run();
        } else {
            Provider provider = Provider.named(id);
            new ModelCatalog(invocation.settings().models().account(provider))
                    .models()
                    .forEach(model -> terminal.say(new ModelName(provider, model).toString()));
        }
    }

    @Command(name = "use", description = "Choose the model for the agent's next sessions.")
    void use(@Parameters(paramLabel = "PROVIDER/ID") String text) {
        ModelName name = ModelName.parse(text);
        // The name in the file may be the mistake that this puts right.
        ModelSettings settings =
                invocation.withSetting(ModelSettings.MODEL, name).settings().models();
        if (name.provider() == Provider.CLAUDE_CODE) {
            ClaudeCommand.requireInstalled(settings.claude().command(), invocation.environment());
            terminal.warn("The claude command has no list of models, so the name is not checked.");
        } else {
            ifReachable(() -> new ModelCatalog(settings.account(name.provider())).require(name), "name");
        }
        save(ModelSettings.MODEL, name.toString(), List.of(ModelSettings.MODEL_VARIABLE));
        terminal.say("The agent's next session uses %s. Try it with `physiclaw models test`.".formatted(name));
    }

    @Command(name = "key", description = "Save a provider's key, read from a hidden prompt or standard input.")
    void key(
            @Parameters(index = "0", paramLabel = "PROVIDER") String id,
            @Parameters(index = "1..*", hidden = true) @Nullable List<String> misplaced) {
        if (misplaced != null) {
            throw new Problem(
                    "A key in an argument stays in the shell's history. Leave it out, and you will be asked.");
        }
        Provider provider = Provider.named(id);
        Account account = invocation.settings().models().account(provider);
        var key = new ApiKey(terminal.askSecret("Key for %s:".formatted(provider)), "your input");
        ifReachable(() -> new ModelCatalog(account.withKey(key)).models(), "key");
        save(provider.keySetting(), key.secret(), provider.keyVariables());
        terminal.say(
                "Saved the key for %s. `physiclaw models list %s` shows its models.".formatted(provider, provider));
    }

    @Command(name = "test", description = "Make one small call to the chosen model, with a tool and a picture.")
    void test() {
        terminal.say("Asking %s…".formatted(invocation.settings().models().requireChosen()));
        terminal.say(ModelTestProcess.run(invocation.install(), invocation.environment()));
    }

    private void ifReachable(Runnable check, String checked) {
        try {
            check.run();
        } catch (ModelCatalog.Unanswered e) {
            terminal.warn("%s The %s is not checked.".formatted(e.getMessage(), checked));
        }
    }

    private void save(String key, String value, List<String> otherVariables) {
        SettingFiles files = SettingFiles.read(Home.from(invocation.environment()));
        files.with(key, TextNode.valueOf(value)).replace(files);
        Stream.concat(Stream.of(Settings.variableFor(key)), otherVariables.stream())
                .filter(variable ->
                        !invocation.environment().getOrDefault(variable, "").isBlank())
                .forEach(variable ->
                        terminal.warn(variable + " is set, and wins over what is saved until you unset it."));
    }
}
