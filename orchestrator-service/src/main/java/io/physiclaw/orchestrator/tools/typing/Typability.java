package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.proto.vision.View;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the reasons for which a text cannot be typed, whatever its length. */
public final class Typability {
    static final String COMPOSING = "the keyboard would take its letters for pinyin";

    private static final Pattern ON_KEYS = Pattern.compile("[ -~]*");

    /** Captions of keys on Chinese and Japanese keyboards, whose letters spell out other characters. */
    private static final Pattern COMPOSING_KEYS = Pattern.compile(".{0,6}(空格|拼音|换行|換行|分词|重输|选定|中/?英|空白|改行).{0,6}|[中拼]");

    private static final double KEYS_BELOW = 0.62;

    private Typability() {}

    public static boolean isOnKeys(String text) {
        return obstacleIn(plain(text)).isEmpty();
    }

    /** With plain quotes, dashes and spaces. The length stays. */
    static String plain(String text) {
        return text.replaceAll("[‘’‚]", "'")
                .replaceAll("[“”„]", "\"")
                .replaceAll("[\u2010-\u2015\u2212]", "-")
                .replaceAll("[\u00a0\u202f]", " ");
    }

    /** Why it must be pasted. */
    static Optional<String> obstacleIn(String text) {
        if (text.contains("\n")) {
            return Optional.of("it has a line break, and Enter might send it");
        }
        if (!ON_KEYS.matcher(text).matches()) {
            return Optional.of("it has characters that no key makes");
        }
        return text.contains("  ") ? Optional.of("two spaces in a row would become a full stop") : Optional.empty();
    }

    static boolean showsComposingKeyboard(View view) {
        return view.getElementsList().stream()
                .anyMatch(row -> row.getBox().getTop() > KEYS_BELOW
                        && COMPOSING_KEYS.matcher(row.getLabel()).matches());
    }
}
