package io.physiclaw.console.language;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.Resources;
import com.google.errorprone.annotations.Immutable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Translations, each under its English text. The services word their messages in English for models and terminals too,
 * so a message is recognised by its format string, and its values are carried over.
 */
@Immutable
final class Translations {
    static final ImmutableList<String> FILES = Stream.of("frame", "live", "setup", "rig", "agent", "settings")
            .map(name -> "chinese/" + name)
            .collect(ImmutableList.toImmutableList());
    static final String REWORDINGS = "english";
    static final Pattern MARK = Pattern.compile("\\[\\[(.+?)]]", Pattern.DOTALL);
    static final Pattern VALUE = Pattern.compile("%(?:\\d\\$)?,?(?:\\.\\d)?[sdf]");

    /** What follows it tells two meanings of one English text apart, and is never shown. */
    private static final String MEANING = "||";

    private static final Splitter SENTENCES = Splitter.onPattern("(?<=[.?!:]) (?=[A-Z`])");
    private static final int LONGEST_MESSAGE = 1500;
    private static final int MOST_SENTENCES_IN_A_TEXT = 5;

    @Immutable
    private record Format(Pattern english, String translation) {}

    private final ImmutableMap<String, String> texts;
    private final ImmutableList<Format> formats;

    Translations(Map<String, String> texts) {
        this.texts = ImmutableMap.copyOf(texts);
        formats = texts.keySet().stream()
                .filter(english -> VALUE.matcher(english).find())
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(english -> new Format(patternOf(english), texts.getOrDefault(english, english)))
                .collect(ImmutableList.toImmutableList());
    }

    /** Rewords only what was written for a terminal or a model. */
    static Translations english() {
        return new Translations(read(REWORDINGS));
    }

    static Translations chinese() {
        Map<String, String> texts = new HashMap<>();
        FILES.forEach(file -> texts.putAll(read(file)));
        return new Translations(texts);
    }

    static Map<String, String> read(String file) {
        try (var toml = Resources.getResource(Translations.class, "/console/" + file + ".toml")
                .openStream()) {
            return new TomlMapper().readValue(toml, new TypeReference<>() {});
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String keyOf(String marked) {
        return CharMatcher.whitespace().trimAndCollapseFrom(marked, ' ');
    }

    String source(String marked) {
        return MARK.matcher(marked).replaceAll(mark -> {
            String key = keyOf(mark.group(1));
            String english = Splitter.on(MEANING).splitToList(key).get(0);
            return Matcher.quoteReplacement(texts.getOrDefault(key, english));
        });
    }

    String message(String message) {
        if (message.length() > LONGEST_MESSAGE) {
            return message;
        }
        return sentences(SENTENCES.splitToList(message));
    }

    /** The longest known text that the sentences start with, and then the rest likewise. */
    private String sentences(List<String> sentences) {
        if (sentences.isEmpty()) {
            return "";
        }
        for (int count = Math.min(sentences.size(), MOST_SENTENCES_IN_A_TEXT); count > 0; count--) {
            Optional<String> known = text(String.join(" ", sentences.subList(0, count)));
            if (known.isPresent()) {
                return join(known.get(), sentences(sentences.subList(count, sentences.size())));
            }
        }
        return join(sentences.get(0), sentences(sentences.subList(1, sentences.size())));
    }

    /** Chinese punctuation brings its own space. */
    private static String join(String first, String rest) {
        return rest.isEmpty() || first.matches("(?s).*[。？！：]") ? first + rest : first + " " + rest;
    }

    private Optional<String> text(String english) {
        return Optional.ofNullable(texts.get(english))
                .or(() -> formats.stream()
                        .flatMap(format -> fill(format, english).stream())
                        .findFirst());
    }

    private Optional<String> fill(Format format, String english) {
        Matcher match = format.english().matcher(english);
        return match.matches() ? Optional.of(format.translation().formatted(valuesIn(match))) : Optional.empty();
    }

    /** A value of several words may be a cause, in a message of its own. A single word is a name. */
    private Object[] valuesIn(MatchResult match) {
        return IntStream.rangeClosed(1, match.groupCount())
                .mapToObj(match::group)
                .map(value -> value.endsWith(".") || value.contains(" ") ? message(value) : value)
                .toArray();
    }

    /** Only a value at the very end may run over several sentences. */
    private static Pattern patternOf(String format) {
        List<String> literals = Splitter.on(VALUE).splitToList(format);
        return Pattern.compile(IntStream.range(0, literals.size())
                .mapToObj(index -> {
                    String literal = Pattern.quote(literals.get(index).replace("%%", "%"));
                    boolean isTail =
                            index == literals.size() - 1 && literals.get(index).isEmpty();
                    return index == 0 ? literal : isTail ? "(.*)" : "((?:(?![.?!] [A-Z]).){0,300}?)" + literal;
                })
                .collect(Collectors.joining()));
    }
}
