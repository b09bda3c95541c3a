package io.physiclaw.console.language;

import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages that the console speaks. Its sources are in English. */
public enum Language {
    ENGLISH("en", "EEE d MMM yyyy, HH:mm", Translations.english()),
    CHINESE("zh-Hans", "yyyy年M月d日 EEE HH:mm", Translations.chinese());

    private final Locale locale;
    private final DateTimeFormatter time;
    private final Translations translations;

    Language(String tag, String time, Translations translations) {
        locale = Locale.forLanguageTag(tag);
        this.time = DateTimeFormatter.ofPattern(time, locale);
        this.translations = translations;
    }

    /** @param tags such as {@code zh-CN}, the most wanted first */
    public static Language firstOf(List<String> tags) {
        return tags.stream().flatMap(tag -> of(tag).stream()).findFirst().orElse(ENGLISH);
    }

    private static Optional<Language> of(String tag) {
        String wanted = Locale.forLanguageTag(tag).getLanguage();
        return Stream.of(values())
                .filter(language -> language.locale.getLanguage().equals(wanted))
                .findFirst();
    }

    public String tag() {
        return locale.toLanguageTag();
    }

    public DateTimeFormatter time() {
        return time;
    }

    /** A template or a script, with each text that it marks as {@code [[text]]} put into this language. */
    public String source(String marked) {
        return translations.source(marked);
    }

    /** A message of the console or a service. Sentences that have no translation stay in English. */
    public String say(String message) {
        return translations.message(message);
    }
}
