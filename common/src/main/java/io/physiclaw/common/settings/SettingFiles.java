package io.physiclaw.common.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.Streams;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What the files of settings held at one moment, or are to hold.
 *
 * @param config the text of config.toml
 */
public record SettingFiles(Home home, String config, KeyFile keyFile) {
    public static SettingFiles read(Home home) {
        return new SettingFiles(home, textOf(home.configFile()), KeyFile.read(home));
    }

    /** Writes nothing yet. A provider's key goes to the key file, where there is one. */
    public SettingFiles with(String key, JsonNode value) {
        if (home.keyFile().isEmpty() || !Provider.keySettings().contains(key)) {
            return new SettingFiles(home, edited(key, value), keyFile);
        }
        String withoutKey = valuesInConfig().containsKey(key) ? edited(key, TextNode.valueOf("")) : config;
        return new SettingFiles(home, withoutKey, keyFile.with(key, value.asText()));
    }

    /** Saves what differs from the files as they were read. If either cannot be written, both stay as they were. */
    public void replace(SettingFiles before) {
        boolean keysDiffer = !keyFile.equals(before.keyFile);
        if (keysDiffer) {
            keyFile.write(home);
        }
        try {
            if (!config.equals(before.config)) {
                AtomicFiles.write(linkTargetOf(home.configFile()), config.getBytes(UTF_8));
            }
        } catch (Problem unwritten) {
            if (keysDiffer) {
                before.keyFile.write(home);
            }
            throw unwritten;
        }
    }

    /** By their dotted keys. A list has commas between its items. */
    Map<String, String> valuesInConfig() {
        Map<String, String> values = new LinkedHashMap<>();
        flatten("", Toml.parse(config, home.configFile()), values);
        return values;
    }

    @Override
    public String toString() {
        return home.configFile().toString();
    }

    private String edited(String key, JsonNode value) {
        Toml.parse(config, home.configFile());
        return new TomlEdit(config, key, value)
                .result()
                .orElseThrow(
                        () -> new Problem("Cannot tell where %s belongs in %s. Set it by hand.".formatted(key, this)));
    }

    private static void flatten(String key, JsonNode node, Map<String, String> values) {
        if (node.isObject()) {
            String prefix = key.isEmpty() ? "" : key + ".";
            node.properties().forEach(entry -> flatten(prefix + entry.getKey(), entry.getValue(), values));
        } else if (node.isArray()) {
            values.put(key, Streams.stream(node).map(JsonNode::asText).collect(Collectors.joining(",")));
        } else {
            values.put(key, node.asText());
        }
    }

    private static String textOf(Path file) {
        try {
            return Files.exists(file) ? Files.readString(file) : "";
        } catch (CharacterCodingException e) {
            throw new Problem("%s is not UTF-8 text. Save it as UTF-8.".formatted(file), e);
        } catch (IOException e) {
            throw new Problem("Cannot read %s (%s). Check its permissions.".formatted(file, e), e);
        }
    }

    private static Path linkTargetOf(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException notYetThere) {
            return file;
        }
    }
}
