package io.physiclaw.agent.chat;

import com.google.common.collect.Lists;
import io.physiclaw.common.text.Labels;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A message from the owner that says only "stop". */
public final class StopWord {
    private StopWord() {}

    /** What was written after the last such line. Empty if there is none. */
    public static Optional<String> after(String messages) {
        List<String> lines = messages.lines().toList();
        int stop = Lists.transform(lines, StopWord::is).lastIndexOf(true);
        return Optional.of(String.join("\n", lines.subList(stop + 1, lines.size())))
                .filter(any -> stop >= 0);
    }

    /** Anyone can give a banner the owner's name, but stopping does no harm. */
    public static boolean isInBanner(List<String> words, OwnerThread thread) {
        return words.stream().anyMatch(StopWord::is)
                && words.stream().anyMatch(label -> Labels.letters(label).startsWith(Labels.letters(thread.name())));
    }

    public static boolean is(String message) {
        return Stream.of("stop", "停", "停止").anyMatch(word -> Labels.sameLetters(word, message));
    }
}
