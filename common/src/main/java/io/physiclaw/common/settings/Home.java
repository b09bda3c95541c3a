package io.physiclaw.common.settings;

import java.nio.file.Path;
import java.util.Map;

/**
 * Where data lives.
 *
 * @param root what all rigs share: the settings and the models
 * @param state what belongs to one rig: its hardware, calibration, credentials and logs
 */
public record Home(Path root, Path state, Path configFile) {
    public static final String ROOT_VARIABLE = "PHYSICLAW_HOME";
    public static final String STATE_VARIABLE = "PHYSICLAW_STATE";
    public static final String CONFIG_VARIABLE = "PHYSICLAW_CONFIG";

    private static final String CONFIG = "config.toml";

    public Home(Path root, Path state) {
        this(root, state, root.resolve(CONFIG));
    }

    public static Home from(Map<String, String> environment) {
        Path root = path(environment, ROOT_VARIABLE, withoutTilde("~/.physiclaw"));
        return new Home(
                root,
                path(environment, STATE_VARIABLE, root),
                path(environment, CONFIG_VARIABLE, root.resolve(CONFIG)));
    }

    /** A path that a setting names, which may be relative to the root. */
    Path locate(String path) {
        return root.resolve(withoutTilde(path));
    }

    private static Path path(Map<String, String> environment, String variable, Path otherwise) {
        String value = environment.getOrDefault(variable, "");
        return value.isBlank() ? otherwise : withoutTilde(value).toAbsolutePath();
    }

    /** No shell expands it in a file, or in the variables that a desktop app sets. */
    private static Path withoutTilde(String path) {
        return path.startsWith("~/") ? Path.of(System.getProperty("user.home"), path.substring(2)) : Path.of(path);
    }
}
