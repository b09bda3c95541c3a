package io.physiclaw.agent.folder;

import java.util.List;
import java.util.regex.Pattern;

/** Flattens and shortens text for prompts and files, where a line break could forge another author's line. */
public final class PromptLines {
    private static final Pattern BREAKS_AND_SPACES = Pattern.compile("[\\p{Cc}\\p{Z}]+");

    private PromptLines() {}

    public static String single(String text) {
        return BREAKS_AND_SPACES.matcher(text).replaceAll(" ").strip();
    }

    public static String single(String text, int longest) {
        return clipped(single(text), longest);
    }

    public static String clipped(String text, int longest) {
        return text.codePointCount(0, text.length()) <= longest
                ? text
                : text.substring(0, text.offsetByCodePoints(0, longest - 1)) + "…";
    }

    /** Whether {@link #fitting} keeps them all, and whole. */
    public static boolean fit(List<String> lines, int mostCharacters) {
        return String.join("\n", lines).length() <= mostCharacters;
    }

    /** As many of the first lines as fit, and then a note with the number left out in place of its {@code %d}. */
    public static String fitting(List<String> lines, int mostCharacters, String note) {
        var text = new StringBuilder();
        for (int index = 0; index < lines.size(); index++) {
            String line = clipped(lines.get(index), mostCharacters);
            if (index > 0 && text.length() + line.length() > mostCharacters) {
                return text + note.formatted(lines.size() - index);
            }
            text.append(line).append('\n');
        }
        return text.toString().stripTrailing();
    }
}
