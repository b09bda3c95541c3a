package io.physiclaw.cli.process;

import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Settings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * What a command runs in. Options become variables, so the services end up with the settings that the command saw.
 *
 * @param install the folder that holds the built modules
 */
public record Invocation(Map<String, String> environment, Path install, Terminal terminal) {
    public Settings settings() {
        return Settings.load(environment);
    }

    public Invocation withSetting(String key, Object value) {
        return withVariable(Settings.variableFor(key), value);
    }

    public Invocation withHomeButSameSettings(Path root) {
        return withVariable(Home.CONFIG_VARIABLE, Home.from(environment).configFile())
                .withVariable(Home.ROOT_VARIABLE, root)
                .withState(root);
    }

    public Invocation withState(Path state) {
        return withVariable(Home.STATE_VARIABLE, state);
    }

    public Invocation withTerminal(Terminal other) {
        return new Invocation(environment, install, other);
    }

    public Supervisor supervisor() {
        return new Supervisor(install, Home.from(environment).state().resolve("logs"), terminal);
    }

    private Invocation withVariable(String name, Object value) {
        var changed = new HashMap<>(environment);
        changed.put(name, value.toString());
        return new Invocation(changed, install, terminal);
    }
}
