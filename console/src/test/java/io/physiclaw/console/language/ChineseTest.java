package io.physiclaw.console.language;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks that the Chinese translations match the sources. */
class ChineseTest {
    private static final Path CONSOLE = Path.of("src/main");
    private static final List<String> SERVICES =
            List.of("console", "common", "orchestrator-service", "arm-service", "vision-service", "agent-service");
    private static final Pattern SENTENCE = Pattern.compile("\"((?:[A-Z]|%s )(?:[^\"\\\\\\n]|\\\\.)*[.?])\"");
    private static final Pattern MARKUP = Pattern.compile("\\$?\\{[^}]*}|<[^>]*>");
    private static final Pattern NOT_PROSE = Pattern.compile(
            "(?s)\\{!.*?!}|<(code|pre)\\b.*?</\\1>|translate=\"no\">[^<]*|&#?\\w+;|PhysiClaw|\\{#poll}.*?\\{/poll}");
    private static final Pattern SHOWN_ATTRIBUTE =
            Pattern.compile("\\b(?:title|alt|placeholder|aria-label|data-confirm|data-steady)=\"([^\"]*)\"");

    private static final List<Map.Entry<String, String>> ENTRIES = Translations.FILES.stream()
            .flatMap(file -> Translations.read(file).entrySet().stream())
            .toList();
    private static final Set<String> ENGLISH =
            ENTRIES.stream().map(Map.Entry::getKey).collect(Collectors.toSet());

    @Test
    void everyMarkedTextHasItsChinese() {
        assertThat(marked().filter(text -> !ENGLISH.contains(text)).distinct()).isEmpty();
    }

    @Test
    void everySentenceInTheConsolesJavaHasItsChinese() {
        assertThat(files(CONSOLE, ".java")
                        .flatMap(file -> SENTENCE.matcher(joined(file)).results())
                        .map(literal -> literal.group(1).replace("\\\"", "\""))
                        .filter(text -> !ENGLISH.contains(text))
                        .distinct())
                .isEmpty();
    }

    @Test
    void noTemplateHasWordsOutsideAMark() {
        assertThat(files(CONSOLE, ".html")
                        .flatMap(file -> unmarkedIn(read(file)).map(words -> file.getFileName() + ": " + words)))
                .isEmpty();
    }

    @Test
    void aTranslationKeepsTheMarkupAndValuesOfItsEnglish() {
        assertThat(ENTRIES).allSatisfy(entry -> {
            assertThat(markupIn(entry.getValue()))
                    .as(entry.getKey())
                    .containsExactlyInAnyOrderElementsOf(markupIn(entry.getKey()));
            assertThat(MARKUP.matcher(entry.getValue()).replaceAll(""))
                    .as(entry.getKey())
                    .isNotBlank()
                    .doesNotContain("\"");
            Object[] values = Translations.VALUE
                    .matcher(entry.getKey())
                    .results()
                    .map(value -> "")
                    .toArray();
            if (values.length > 0) {
                assertThat(entry.getValue().formatted(values)).isNotBlank();
            }
        });
    }

    @Test
    void whatIsRewordedInEnglishHasItsChineseToo() {
        assertThat(Translations.read(Translations.REWORDINGS).keySet()).isSubsetOf(ENGLISH);
    }

    @Test
    void aTextHasOneTranslation() {
        assertThat(Set.copyOf(ENTRIES).stream().map(Map.Entry::getKey)).doesNotHaveDuplicates();
    }

    /** So a service cannot reword a message and leave its Chinese behind. */
    @Test
    void everyEntrysEnglishIsStillInTheSources() {
        Set<String> marked = marked().collect(Collectors.toSet());
        String java = SERVICES.stream()
                .flatMap(module -> files(Path.of("..", module, "src/main/java"), ".java"))
                .map(file -> Translations.keyOf(joined(file).replace("\\\"", "\"")))
                .collect(joining("\n"));

        assertThat(ENGLISH.stream()
                        .filter(text -> !marked.contains(text))
                        .filter(text -> !Splitter.on(Translations.VALUE)
                                .trimResults()
                                .splitToStream(text)
                                .allMatch(java::contains)))
                .isEmpty();
    }

    private static Stream<String> marked() {
        return Stream.concat(files(CONSOLE, ".html"), files(CONSOLE, ".js"))
                .flatMap(file -> Translations.MARK.matcher(read(file)).results())
                .map(mark -> Translations.keyOf(mark.group(1)));
    }

    private static Stream<String> unmarkedIn(String template) {
        String rest = NOT_PROSE
                .matcher(Translations.MARK.matcher(template).replaceAll(""))
                .replaceAll(skipped -> skipped.group().startsWith("translate") ? ">" : "")
                .replaceAll("\\{[^}]*}", "");
        return Stream.concat(
                        SHOWN_ATTRIBUTE.matcher(rest).results().map(attribute -> attribute.group(1)),
                        Splitter.on(MARKUP).splitToStream(rest))
                .filter(Pattern.compile("[A-Za-z]{2}").asPredicate())
                .map(String::strip);
    }

    private static List<String> markupIn(String text) {
        return MARKUP.matcher(text).results().map(MatchResult::group).toList();
    }

    /** The source, with literals that run over several lines made one. */
    private static String joined(Path java) {
        return read(java).replaceAll("\"\\s*\\+\\s*\"|\\\\\\n\\s*", "");
    }

    private static Stream<Path> files(Path folder, String extension) {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(extension)).toList().stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
