package io.physiclaw.agent.chat;

import io.physiclaw.agent.folder.PromptLines;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Splits an answer into messages, each short enough for its bubble to be read back from one screen. */
final class AnswerSplitter {
    private static final int LONGEST = 300;

    private AnswerSplitter() {}

    static List<String> split(String answer) {
        String text = PromptLines.single(answer);
        List<String> parts = new ArrayList<>();
        for (int from = 0; from < text.length(); ) {
            int to = text.length() - from <= LONGEST ? text.length() : breakIn(text, from);
            parts.add(text.substring(from, to).strip());
            from = to;
        }
        return parts.size() == 1
                ? parts
                : IntStream.range(0, parts.size())
                        .mapToObj(index -> "(%d/%d) %s".formatted(index + 1, parts.size(), parts.get(index)))
                        .toList();
    }

    private static int breakIn(String text, int from) {
        for (BreakIterator breaks : List.of(
                BreakIterator.getSentenceInstance(Locale.ROOT),
                BreakIterator.getLineInstance(Locale.ROOT),
                BreakIterator.getCharacterInstance(Locale.ROOT))) {
            breaks.setText(text);
            int last = breaks.preceding(from + LONGEST);
            if (last > from + LONGEST / 2) {
                return last;
            }
        }
        return from + LONGEST;
    }
}
