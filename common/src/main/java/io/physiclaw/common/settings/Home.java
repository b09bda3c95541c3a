package io.physiclaw.common.settings;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Where data lives.
 *
 * @param root what all rigs share: the settings and the models
 * @param state what belongs to one rig: its hardware, calibration, credentials and logs
 * @param keyFile where the providers' keys are kept, if not in the config file
 */
public record Home(Path root, Path state, Path configFile, Optional<Path> keyFile) {
    public static final String ROOT_VARIABLE = "PHYSICLAW_HOME";
    public static final String STATE_VARIABLE = "PHYSICLAW_STATE";
    public static final String CONFIG_VARIABLE = "PHYSICLAW_CONFIG";
    public static final String KEYS_VARIABLE = "PHYSICLAW_KEYS";

    private static final String CONFIG = "config.toml";

    public Home(Path root, Path state) {
        this(root, state, root.resolve(CONFIG), Optional.empty());
    }

    public static Home from(Map<String, String> environment) {
        Path root = path(environment, ROOT_VARIABLE).orElse(withoutTilde("~/.physiclaw"));
        return new Home(
                root,
                path(environment, STATE_VARIABLE).orElse(root),
                path(environment, CONFIG_VARIABLE).orElse(root.resolve(CONFIG)),
                path(environment, KEYS_VARIABLE));
    }

    /** A path that a setting names, which may be relative to the root. */
    Path locate(String path) {
        return root.resolve(withoutTilde(path));
    }

    private static Optional<Path> path(Map<String, String> environment, String variable) {
        String value = environment.getOrDefault(variable, "");
        return value.isBlank()
                ? Optional.empty()
                : Optional.of(withoutTilde(value).toAbsolutePath());
    }

    /** No shell expands it in a file, or in the variables that a desktop app sets. */
    private static Path withoutTilde(String path) {
        return path.startsWith("~/") ? Path.of(System.getProperty("user.home"), path.substring(2)) : Path.of(path);
    }
}
