package io.physiclaw.common;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;

/** Removes the invisible characters that editors and web pages add to text. */
public final class TextCleaner {
    private static final CharMatcher BYTE_ORDER_MARK = CharMatcher.is('\uFEFF');
    private static final CharMatcher NO_BREAK_SPACE = CharMatcher.is('\u00A0');
    private static final CharMatcher UNSEEN =
            CharMatcher.whitespace().or(BYTE_ORDER_MARK).or(CharMatcher.is('\u200B'));

    private TextCleaner() {}

    /** With plain spaces, and a line feed alone between lines. */
    public static String file(String text) {
        return NO_BREAK_SPACE
                .replaceFrom(BYTE_ORDER_MARK.trimLeadingFrom(text), ' ')
                .lines()
                .map(UNSEEN::trimTrailingFrom)
                .collect(joining("\n"));
    }

    public static String value(String text) {
        return UNSEEN.trimFrom(text);
    }
}
