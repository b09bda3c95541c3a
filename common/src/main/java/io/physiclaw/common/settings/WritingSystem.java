package io.physiclaw.common.settings;

/** The writing that the phone shows. Each choice also reads English. */
public enum WritingSystem {
    /** Also Japanese. */
    LATIN_AND_CHINESE,
    CYRILLIC,
    DEVANAGARI,
    GREEK,
    KOREAN,
    TAMIL,
    TELUGU,
    THAI
}
