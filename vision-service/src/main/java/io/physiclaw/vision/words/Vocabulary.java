package io.physiclaw.vision.words;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.Resources;
import io.physiclaw.common.settings.Toml;
import io.physiclaw.common.text.Labels;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The phrases that mean one thing, in every language that we know. They stand in {@code words/TOPIC.toml}, with a table
 * for each meaning and in it a list for each language.
 */
public record Vocabulary(Set<String> phrases) {
    /** The reader often loses the accents of Latin letters. */
    private static final Pattern ACCENTS = Pattern.compile("\\p{InCombiningDiacriticalMarks}");

    /** It drops Vietnamese letters with two accents altogether. */
    private static final Pattern OFTEN_DROPPED = Pattern.compile("\\p{InLatinExtendedAdditional}");

    /** In a script without spaces, a word may start or end at any letter. */
    private static final Pattern WORD = Pattern.compile(
            "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsThai}]\\p{M}*|[\\p{L}\\p{M}&&[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsThai}]]+");

    private static final int MOST_WORDS_IN_A_PHRASE = 12;
    private static final String BLANK = "_";

    public static Vocabulary of(String topic, String meaning) {
        try {
            JsonNode file = Toml.parse(Resources.toString(
                    Resources.getResource(Vocabulary.class, "/words/" + topic + ".toml"), StandardCharsets.UTF_8));
            return new Vocabulary(file.required(meaning)
                    .valueStream()
                    .flatMap(JsonNode::valueStream)
                    .map(JsonNode::asText)
                    .flatMap(phrase -> Stream.of(phrase, asOftenRead(phrase)))
                    .map(Vocabulary::plain)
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

    /** The words of a label, for the methods that look for a phrase among them. Numbers are left out. */
    public static List<String> wordsOf(String label) {
        return WORD.matcher(Labels.folded(label))
                .results()
                .map(word -> plain(word.group()))
                .toList();
    }

    public boolean isAllOf(List<String> words) {
        return phrases.contains(String.join("", words));
    }

    public boolean opens(List<String> words) {
        return startsAt(0, words);
    }

    public boolean closes(List<String> words) {
        return IntStream.range(0, words.size()).anyMatch(from -> isAllOf(words.subList(from, words.size())));
    }

    public boolean occursIn(List<String> words) {
        return IntStream.range(0, words.size()).anyMatch(from -> startsAt(from, words));
    }

    /** With one word that means nothing in the place of each of the phrases. */
    public List<String> blankedIn(List<String> words) {
        List<String> rest = new ArrayList<>();
        for (int from = 0; from < words.size(); ) {
            OptionalInt end = endOfPhraseAt(from, words);
            rest.add(end.isPresent() ? BLANK : words.get(from));
            from = end.orElse(from + 1);
        }
        return rest;
    }

    private boolean startsAt(int from, List<String> words) {
        return endOfPhraseAt(from, words).isPresent();
    }

    private OptionalInt endOfPhraseAt(int from, List<String> words) {
        return IntStream.rangeClosed(from + 1, Math.min(words.size(), from + MOST_WORDS_IN_A_PHRASE))
                .filter(to -> isAllOf(words.subList(from, to)))
                .findFirst();
    }

    /** What is left of a single word would be too like others. */
    private static String asOftenRead(String phrase) {
        return phrase.contains(" ") ? OFTEN_DROPPED.matcher(phrase).replaceAll("") : phrase;
    }

    private static String plain(String text) {
        return ACCENTS.matcher(Normalizer.normalize(Labels.letters(text), Normalizer.Form.NFD))
                .replaceAll("");
    }
}
