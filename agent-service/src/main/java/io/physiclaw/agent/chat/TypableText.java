package io.physiclaw.agent.chat;

import com.google.common.base.Ascii;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Reduces an answer to what a keyboard can type, for a phone that cannot paste. */
final class TypableText {
    /** Those of money and arithmetic, without which a figure means something else. */
    private static final Pattern SIGN = Pattern.compile("[\\p{Sc}\\p{Sm}&&\\P{ASCII}]");

    private static final Map<String, String> SPELLINGS =
            Map.of("€", " EUR ", "£", " GBP ", "¥", " yuan/yen ", "⁄", "/", "−", "-", "×", "x", "→", "->");

    private TypableText() {}

    /** Without accents, emoji and fancy punctuation. Empty if it has letters that no Latin key makes. */
    static String of(String text) {
        String plain = SIGN.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll(sign -> spelled(sign.group()))
                .replaceAll("[‘’]", "'")
                .replaceAll("[“”]", "\"")
                .replaceAll("\\p{Pd}", "-");
        return plain.codePoints().anyMatch(point -> point > Ascii.MAX && Character.isLetter(point))
                ? ""
                : plain.replaceAll("\\s", " ")
                        .replaceAll("[^ -~]", "")
                        .replaceAll(" +", " ")
                        .strip();
    }

    private static String spelled(String sign) {
        String name = Character.getName(sign.codePointAt(0)).toLowerCase(Locale.ROOT);
        return SPELLINGS.getOrDefault(sign, " " + name.replace(" sign", "") + " ");
    }
}
