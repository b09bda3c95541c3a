package io.physiclaw.agent.chat;

import com.google.common.collect.Lists;
import io.physiclaw.agent.screen.Rows;
import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Overlay;
import io.physiclaw.proto.vision.View;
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
    public static boolean isInBanner(View view, OwnerThread thread) {
        Overlay banner = view.getScreen().getOverlay();
        List<String> words = view.getElementsList().stream()
                .filter(row ->
                        banner.getKind() == Overlay.Kind.BANNER && Rows.holdsMiddle(banner.getBox(), row.getBox()))
                .map(Element::getLabel)
                .toList();
        return words.stream().anyMatch(StopWord::is)
                && words.stream().anyMatch(label -> Labels.letters(label).startsWith(Labels.letters(thread.name())));
    }

    public static boolean is(String message) {
        return Stream.of("stop", "停", "停止").anyMatch(word -> Labels.sameLetters(word, message));
    }
}
