package io.physiclaw.common.settings;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Splitter;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Changes one value in a TOML text, and leaves every other character as it was written. TOML has many ways to write a
 * key, so each likely edit is tried until one reads back as it should.
 */
final class TomlEdit {
    private static final String BOM = "\uFEFF";
    private static final String ANY_VALUE =
            "\"{3}(?s:.*?)\"{3}|'{3}(?s:.*?)'{3}|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'[^'\n]*'|\\[[^]]*]|[\\w.:+-]+";

    private final String mark;
    private final String text;
    private final String newline;
    private final List<String> path;
    private final String literal;

    /** @param key with dots between its tables and its name */
    TomlEdit(String whole, String key, JsonNode value) {
        mark = whole.startsWith(BOM) ? BOM : "";
        text = whole.substring(mark.length());
        newline = text.contains("\r\n") ? "\r\n" : "\n";
        path = Splitter.on('.').splitToList(key);
        literal = value.toString();
    }

    /** Empty if no edit gives that value and keeps the others. */
    Optional<String> result() {
        return parse(text)
                .flatMap(this::withValue)
                .flatMap(wanted -> edits().filter(
                                edit -> parse(edit).filter(wanted::equals).isPresent())
                        .map(mark::concat)
                        .findFirst());
    }

    private Optional<JsonNode> withValue(JsonNode root) {
        JsonNode table = root;
        for (String name : path.subList(0, path.size() - 1)) {
            table = table.has(name) ? table.get(name) : table.withObjectProperty(name);
            if (!table.isObject()) {
                return Optional.empty();
            }
        }
        var parent = (ObjectNode) table;
        return parse("value = " + literal).map(read -> {
            parent.set(path.get(path.size() - 1), read.get("value"));
            return root;
        });
    }

    private Stream<String> edits() {
        int last = path.size() - 1;
        Stream<String> overTheOldValue = Pattern.compile(path.get(last) + "[\"']?\\h*=\\h*(" + ANY_VALUE + ")")
                .matcher(text)
                .results()
                .map(old -> text.substring(0, old.start(1)) + literal + text.substring(old.end(1)));
        Stream<String> inATable = IntStream.iterate(last, depth -> depth > 0, depth -> depth - 1)
                .boxed()
                .flatMap(depth -> {
                    String table = path.get(depth - 1) + "[\"']?\\h*";
                    return Streams.concat(
                            after(table + "].*", newline + assignment(depth)),
                            after(table + "=\\h*\\{", " " + assignment(depth) + ","),
                            after(table + "=\\h*\\{", " " + assignment(depth) + " "));
                });
        String gap = text.isEmpty() ? "" : newline.repeat(text.endsWith("\n") ? 1 : 2);
        String heading = "[" + String.join(".", path.subList(0, last)) + "]";
        Stream<String> onItsOwn =
                Stream.of(text + gap + heading + newline + assignment(last) + newline, assignment(0) + newline + text);
        return Streams.concat(Stream.of(text), overTheOldValue, inATable, onItsOwn);
    }

    /** As it is written within the table that the first parts of the key name. */
    private String assignment(int depth) {
        return String.join(".", path.subList(depth, path.size())) + " = " + literal;
    }

    private Stream<String> after(String pattern, String addition) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(place -> text.substring(0, place.end()) + addition + text.substring(place.end()));
    }

    private static Optional<JsonNode> parse(String toml) {
        try {
            return Optional.of(Toml.parse(toml));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }
}
