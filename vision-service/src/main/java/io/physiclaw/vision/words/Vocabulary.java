package io.physiclaw.vision.words;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import io.physiclaw.common.settings.Toml;
import io.physiclaw.common.text.Labels;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The phrases that mean one thing, in every language that we know. They stand in {@code words/TOPIC.toml}, with a table
 * for each meaning and in it a list for each language.
 */
public record Vocabulary(Set<String> phrases) {
    /** The reader often loses the accents of Latin letters. */
    private static final Pattern ACCENTS = Pattern.compile("\\p{InCombiningDiacriticalMarks}");

    public static Vocabulary of(String topic, String meaning) {
        try {
            JsonNode file = Toml.parse(Resources.toString(
                    Resources.getResource(Vocabulary.class, "/words/" + topic + ".toml"), StandardCharsets.UTF_8));
            return new Vocabulary(file.required(meaning)
                    .valueStream()
                    .flatMap(JsonNode::valueStream)
                    .map(phrase -> plain(phrase.asText()))
                    .collect(Collectors.toUnmodifiableSet()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether the label is one of the phrases, and nothing more. */
    public boolean has(String label) {
        return phrases.contains(plain(label));
    }

    public boolean starts(String label) {
        return phrases.stream().anyMatch(plain(label)::startsWith);
    }

    private static String plain(String text) {
        return ACCENTS.matcher(Normalizer.normalize(Labels.letters(text), Normalizer.Form.NFD))
                .replaceAll("");
    }
}
