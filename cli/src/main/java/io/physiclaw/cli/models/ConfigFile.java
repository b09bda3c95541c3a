package io.physiclaw.cli.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.Streams;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Toml;
import io.physiclaw.common.storage.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Changes one setting in config.toml, and leaves every other character as the owner wrote it. */
public final class ConfigFile {

    private static final String BOM = "\uFEFF";

    private ConfigFile() {}

    /**
     * TOML has many ways to write a key, so each likely edit is tried until one reads back as it should.
     *
     * @param key a section and a name, as in {@code agent.model}
     */
    public static void set(Path file, String key, String value) {
        String section = key.substring(0, key.indexOf('.'));
        String name = key.substring(key.indexOf('.') + 1);
        try {
            Path target = Files.exists(file) ? file.toRealPath() : file;
            String whole = Files.exists(file) ? Files.readString(file) : "";
            String mark = whole.startsWith(BOM) ? BOM : "";
            String text = whole.substring(mark.length());
            JsonNode wanted = Toml.parse(text);
            wanted.withObjectProperty(section).put(name, value);
            String edited = edits(text, section, name, TextNode.valueOf(value).toString())
                    .filter(edit -> readsAs(edit, wanted))
                    .findFirst()
                    .orElseThrow(() ->
                            new Problem("Cannot tell where %s belongs in %s. Set it by hand.".formatted(key, file)));
            AtomicFiles.write(target, (mark + edited).getBytes(UTF_8));
        } catch (IOException e) {
            throw new Problem("Cannot read %s. Check its permissions.".formatted(file), e);
        }
    }

    private static Stream<String> edits(String text, String section, String name, String quoted) {
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        String line = name + " = " + quoted;
        Stream<String> overTheOldValue = Pattern.compile(name + "[\"']?\\h*=\\h*(\"[^\"\n]*\"|'[^'\n]*')")
                .matcher(text)
                .results()
                .map(old -> text.substring(0, old.start(1)) + quoted + text.substring(old.end(1)));
        Stream<String> underTheHeading = Pattern.compile("\\[\\h*[\"']?" + section + "[\"']?\\h*].*")
                .matcher(text)
                .results()
                .map(heading -> text.substring(0, heading.end()) + newline + line + text.substring(heading.end()));
        String gap = text.isEmpty() ? "" : newline.repeat(text.endsWith("\n") ? 1 : 2);
        Stream<String> onItsOwn = Stream.of(
                text + gap + "[" + section + "]" + newline + line + newline, section + "." + line + newline + text);
        return Streams.concat(Stream.of(text), overTheOldValue, underTheHeading, onItsOwn);
    }

    private static boolean readsAs(String text, JsonNode wanted) {
        try {
            return Toml.parse(text).equals(wanted);
        } catch (JsonProcessingException e) {
            return false;
        }
    }
}
