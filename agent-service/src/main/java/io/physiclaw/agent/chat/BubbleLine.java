package io.physiclaw.agent.chat;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import io.physiclaw.agent.screen.ViewRows;
import io.physiclaw.common.text.Labels;
import java.util.List;

/**
 * One line of text in a chat bubble.
 *
 * @param opensBubble whether it is the bubble's first
 */
public record BubbleLine(String text, boolean incoming, boolean opensBubble) {
    static final String APPROVAL_CODE = "[approval code]";

    /** The bubbles of those who wrote to the phone, each on a line of its own, without approval codes. */
    static String incomingText(List<BubbleLine> lines) {
        return lines.stream()
                .filter(line -> line.incoming && !line.text.equals(APPROVAL_CODE))
                .map(line -> (line.opensBubble ? "\n" : " ") + line.text)
                .collect(joining())
                .replaceAll("(?<=\\p{IsHan}) (?=\\p{IsHan})", "")
                .strip();
    }

    boolean readsLike(BubbleLine other) {
        return ViewRows.readAlike(text, other.text);
    }

    boolean begins(String message) {
        return ViewRows.readAlike(
                text,
                Ascii.truncate(Labels.letters(message), Labels.letters(text).length(), ""));
    }
}
