package io.physiclaw.orchestrator.tools.typing;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;

/** The characters that text recognition confuses with each other. */
final class LookAlikes {
    /** The first of each set stands for the rest. A cursor reads as an upright stroke. */
    private static final List<String> LOOK_ALIKES =
            List.of("lI1|", "oO0", "cC", "kK", "pP", "sS", "uU", "vV", "wW", "xX×", "zZ", ".,", ":;", "-_", "'`");

    private static final Pattern UNREADABLE = Pattern.compile("\\p{So}|[^\\p{IsLatin}\\p{IsHan}\\p{IsCommon}]");

    private LookAlikes() {}

    /** With straight quotes, narrow punctuation and single spaces. */
    static String plain(String text) {
        return CharMatcher.whitespace()
                .trimAndCollapseFrom(Normalizer.normalize(text, Normalizer.Form.NFKC), ' ')
                .replaceAll("[‘’]", "'")
                .replaceAll("[“”]", "\"");
    }

    /** Look-alikes become one character. The length stays. */
    static String blurred(String text) {
        String blurred = text;
        for (String set : LOOK_ALIKES) {
            blurred = CharMatcher.anyOf(set).replaceFrom(blurred, set.charAt(0));
        }
        return blurred;
    }

    static boolean areReadable(String text) {
        return !UNREADABLE.matcher(text).find();
    }
}
