package io.physiclaw.common.settings;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import io.physiclaw.common.Problem;
import io.physiclaw.common.TextCleaner;
import java.nio.file.Path;

/** Reads {@code config.toml}, however it was saved. */
public final class Toml {
    private static final TomlMapper MAPPER = new TomlMapper();

    private Toml() {}

    public static JsonNode parse(String text) throws JsonProcessingException {
        return MAPPER.readTree(TextCleaner.file(text));
    }

    static JsonNode parse(String text, Path file) {
        try {
            return parse(text);
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null
                    ? ""
                    : " near line " + e.getLocation().getLineNr();
            throw new Problem(
                    "%s is not valid TOML%s: %s. Give each section and key once, and put text in straight single quotes, as in port = 'COM3'."
                            .formatted(file, line, e.getOriginalMessage()),
                    e);
        }
    }
}
