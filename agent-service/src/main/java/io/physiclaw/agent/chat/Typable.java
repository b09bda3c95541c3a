package io.physiclaw.agent.chat;

import com.google.common.base.Ascii;
import java.text.Normalizer;

/** An answer as a keyboard can make it, for a phone that cannot paste. */
final class Typable {
    private Typable() {}

    /** Without accents, emoji and fancy punctuation. Empty if it has letters that no Latin key makes. */
    static String of(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD)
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
}
