package io.physiclaw.common.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Compares text that a camera read, in which case, spaces and marks are unreliable and a letter may be wrong. */
public final class Labels {
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]");
    private static final Pattern SPACES = Pattern.compile("\\s");

    /** What the reader makes of a chevron, a bullet or an ellipsis beside a label. */
    private static final Pattern ORNAMENTS = Pattern.compile("^([<>‹›•·]|\\.{3})+|[<>‹›•·.:]+$");

    private Labels() {}

    /** In lower case, and with full-width and other variant forms made plain. */
    public static String folded(String text) {
        return plain(text).toLowerCase(Locale.ROOT).strip();
    }

    /** In plain forms and without spaces, but in its own case. */
    public static String unspaced(String text) {
        return SPACES.matcher(plain(text)).replaceAll("");
    }

    /** The letters and digits alone, folded. */
    public static String letters(String text) {
        return NOT_LETTERS.matcher(folded(text)).replaceAll("");
    }

    /** Whether they say the same and nothing more. Signs count, since 1.5 is not 15 and + is not -. */
    public static boolean same(String one, String other) {
        return bare(one).equals(bare(other));
    }

    /** Whether they have the same letters and digits, and have any. */
    public static boolean sameLetters(String one, String other) {
        return !letters(one).isEmpty() && letters(one).equals(letters(other));
    }

    /** Whether they may be two readings of one text, with up to that share of the letters misread. */
    public static boolean alike(String one, String other, double mostMisread) {
        String first = letters(one);
        String second = letters(other);
        int mostEdits = (int) (mostMisread * Math.max(first.length(), second.length()));
        return new LevenshteinDistance(mostEdits).apply(first, second) >= 0;
    }

    /** Whether the text holds the part, with up to that share of the part's letters misread. */
    public static boolean holdsAlike(String text, String part, double mostMisread) {
        String whole = letters(text);
        String wanted = letters(part);
        var distance = new LevenshteinDistance((int) (mostMisread * wanted.length()));
        for (int from = 0; from <= Math.max(0, whole.length() - wanted.length()); from++) {
            if (distance.apply(wanted, whole.substring(from, Math.min(whole.length(), from + wanted.length()))) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).replace('’', '\'');
    }

    private static String bare(String text) {
        String joined = unspaced(folded(text));
        String stripped = ORNAMENTS.matcher(joined).replaceAll("");
        return stripped.isEmpty() ? joined : stripped;
    }
}
