package io.physiclaw.common.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredKeysTest {
    private static final String WITH_KEY = "[provider]\nqwen_api_key = 'sk-typed' # mine\n";

    @TempDir
    Path folder;

    private final Map<String, String> environment = new HashMap<>();

    @ParameterizedTest
    @ValueSource(strings = {WITH_KEY, "owner.ntfy_token = 'tk'"})
    void aFileWithASecretIsReportedAndThenMadePrivate(String text) throws IOException {
        StoredKeys keys = writeForAll(text);
        assertThat(keys.trouble()).get().asString().contains("chmod 600");

        keys.protect();

        assertThat(modeOf(config())).isEqualTo("rw-------");
        assertThat(config()).hasContent(text);
        assertThat(keys.trouble()).isEmpty();
    }

    @Test
    void aFileWithoutOneIsLeftAlone() throws IOException {
        StoredKeys keys = writeForAll("provider.qwen_api_key = ''");

        keys.protect();

        assertThat(modeOf(config())).isEqualTo("rw-r--r--");
        assertThat(keys.trouble()).isEmpty();
    }

    @Test
    void whereContainersShareTheFileEachKeyIsKeptApart() throws IOException {
        keepKeysApart();
        StoredKeys keys = writeForAll(WITH_KEY);
        assertThat(keys.trouble()).get().asString().contains("every container");

        keys.protect();
        new SettingsEditor(new LiveSettings(environment)).save(Map.of("provider.google_api_key", "sk-saved"));

        assertThat(config()).hasContent("[provider]\nqwen_api_key = \"\" # mine\n");
        assertThat(modeOf(keyFile())).isEqualTo("rw-------");
        assertThat(keys.trouble()).isEmpty();
        assertThat(Settings.load(environment).secrets()).containsExactlyInAnyOrder("sk-typed", "sk-saved");
        assertThat(Settings.load(Map.of(Home.ROOT_VARIABLE, folder.toString())).secrets())
                .isEmpty();

        writeForAll(WITH_KEY.replace("typed", "newer"));
        assertThat(Settings.load(environment).secrets()).containsExactlyInAnyOrder("sk-newer", "sk-saved");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"version\": 1, \"keys\": {\"a\": sk-old", "{\"version\": 2}"})
    void aKeyFileThatCannotBeReadIsNamedAndKept(String content) throws IOException {
        keepKeysApart();
        Files.writeString(keyFile(), content);
        StoredKeys keys = writeForAll(WITH_KEY);

        assertThatThrownBy(keys::protect).hasMessageContaining("keys.json").hasMessageNotContaining("sk-");
        assertThatThrownBy(() -> Settings.load(environment).models().account(Provider.GOOGLE))
                .hasMessageContaining("keys.json");
        assertThat(keys.trouble()).get().asString().contains("keys.json");
        assertThat(keyFile()).hasContent(content);
        assertThat(config()).hasContent(WITH_KEY);
    }

    private void keepKeysApart() {
        environment.put(Home.KEYS_VARIABLE, keyFile().toString());
    }

    private StoredKeys writeForAll(String text) throws IOException {
        Files.setPosixFilePermissions(Files.writeString(config(), text), PosixFilePermissions.fromString("rw-r--r--"));
        environment.put(Home.ROOT_VARIABLE, folder.toString());
        return new StoredKeys(Home.from(environment));
    }

    private Path config() {
        return folder.resolve("config.toml");
    }

    private Path keyFile() {
        return folder.resolve("keys.json");
    }

    private static String modeOf(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }
}
