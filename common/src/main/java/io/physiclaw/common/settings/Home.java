package io.physiclaw.common.settings;

import java.nio.file.Path;
import java.util.Map;

/**
 * Where data lives.
 *
 * @param root what all rigs share: the settings and the models
 * @param state what belongs to one rig: its hardware, calibration, credentials and logs
 */
public record Home(Path root, Path state) {
    public static final String ROOT_VARIABLE = "PHYSICLAW_HOME";
    public static final String STATE_VARIABLE = "PHYSICLAW_STATE";

    public static Home from(Map<String, String> environment) {
        Path root = folder(environment, ROOT_VARIABLE, withoutTilde("~/.physiclaw"));
        return new Home(root, folder(environment, STATE_VARIABLE, root));
    }

    public Path configFile() {
        return root.resolve("config.toml");
    }

    /** A path that a setting names, which may be relative to the root. */
    Path locate(String path) {
        return root.resolve(withoutTilde(path));
    }

    private static Path folder(Map<String, String> environment, String variable, Path otherwise) {
        String value = environment.getOrDefault(variable, "");
        return value.isBlank() ? otherwise : withoutTilde(value).toAbsolutePath();
    }

    /** No shell expands it in a file, or in the variables that a desktop app sets. */
    private static Path withoutTilde(String path) {
        return path.startsWith("~/") ? Path.of(System.getProperty("user.home"), path.substring(2)) : Path.of(path);
    }
}
