package io.physiclaw.common.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.net.HostAndPort;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @TempDir
    Path home;

    private Settings load(String config, String... variables) throws IOException {
        Files.writeString(home.resolve("config.toml"), config);
        Map<String, String> environment = new HashMap<>(Map.of("PHYSICLAW_HOME", home.toString()));
        for (int i = 0; i < variables.length; i += 2) {
            environment.put(variables[i], variables[i + 1]);
        }
        return Settings.load(environment);
    }

    @Test
    void variablesOverrideTheFile() throws IOException {
        Settings settings = load(
                "[server]\nport = 9000\nallowed_hosts = ['a', 'b']\n[arm]\nport = 'COM3'",
                "PHYSICLAW_ARM_PORT",
                "tcp://rig:23");

        assertThat(settings.server())
                .isEqualTo(new Settings.Server(
                        "127.0.0.1", 9000, List.of("a", "b"), HostAndPort.fromParts("127.0.0.1", 8053), true));
        assertThat(settings.arm().port()).contains("tcp://rig:23");
    }

    @Test
    void aFileSavedOnWindowsReadsLikeACleanOne() throws IOException {
        assertThat(load("\uFEFF[camera]\r\nsource = 1  # overhead\r\n\r\n"))
                .isEqualTo(load("[camera]\nsource = \"1\"\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            camera.sorce = 0             | Did you mean camera.source?
            sever.port = 9000            | Did you mean server.port?
            server.port = 70000          | from 1 to 65533, not "70000"
            server.port = "eighty"       | not "eighty"
            arm.port = /dev/ttyUSB0      | not valid TOML near line 1
            arm.address = "10.0.0.2"     | a host and a port
            owner.chat_name = "Ana"      | needs both owner.chat_app and owner.chat_name
            arm.port = “COM3”            | straight single quotes
            vision.models_dir = "\\u0000" | must be a path
            """)
    void aMistakeInTheFileIsNamed(String config, String message) {
        assertThatThrownBy(() -> load(config))
                .isInstanceOf(Problem.class)
                .hasMessageContainingAll("config.toml", message);
    }

    @Test
    void theFileMayLieOutsideTheHome(@TempDir Path elsewhere) throws IOException {
        Path file = Files.writeString(elsewhere.resolve("other.toml"), "server.port = 9100");

        Settings settings = load("server.port = 9000", "PHYSICLAW_CONFIG", file.toString());

        assertThat(settings.server().port()).isEqualTo(9100);
    }

    @Test
    void aMisspeltVariableIsNamed() {
        assertThatThrownBy(() -> load("", "PHYSICLAW_ARM_PROT", "COM3"))
                .hasMessageContaining("Did you mean PHYSICLAW_ARM_PORT?");
    }

    @Test
    void aFileSavedAsUtf16IsNamedWithTheFix() throws IOException {
        Files.writeString(home.resolve("config.toml"), "camera.source = 1", UTF_16);

        assertThatThrownBy(() -> Settings.load(Map.of("PHYSICLAW_HOME", home.toString())))
                .hasMessageContainingAll("config.toml", "Save it as UTF-8");
    }

    @Test
    void aTildeIsTheUsersHome() throws IOException {
        Path user = Path.of(System.getProperty("user.home"));

        assertThat(load("vision.models_dir = '~/ocr'").vision().modelsDir()).isEqualTo(user.resolve("ocr"));
        assertThat(Home.from(Map.of("PHYSICLAW_HOME", "~/rig")).root()).isEqualTo(user.resolve("rig"));
    }
}
