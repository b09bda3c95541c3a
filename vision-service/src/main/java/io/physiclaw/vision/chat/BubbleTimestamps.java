package io.physiclaw.vision.chat;

import com.google.common.base.Splitter;
import io.physiclaw.common.text.Labels;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.words.Vocabulary;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The times and receipts in and around bubbles. */
final class BubbleTimestamps {
    private static final Vocabulary WORDS = Vocabulary.of("chat", "stamp");

    /** With what the reader makes of the ticks after it. */
    private static final String TIME =
            "(?:[上下]午|午[前後])?\\s?[012]?\\d\\s?[:：.]\\s?[0-5]\\d(?:\\s?(?i:[ap]\\.?m\\.?))?[\\s√✓✔/vVwWyY少]{0,3}";

    private static final Pattern ANY_TIME = Pattern.compile(TIME + "|\\d[\\d\\s]{2,4}(?i:[ap]m)?|^\\d\\d?(?=\\s?min)");
    private static final Pattern LAST_TIME = Pattern.compile("(?<=\\S)\\s*" + TIME + "$");

    private BubbleTimestamps() {}

    /** A message may say the same, and is told apart by its size and place. */
    static boolean mayBeOne(TextLine line) {
        String rest = ANY_TIME.matcher(line.text()).replaceAll(" ");
        return WORDS.has(rest)
                || Splitter.onPattern("[\\s·•,]")
                        .splitToStream(rest)
                        .allMatch(word -> Labels.letters(word).isEmpty() || WORDS.has(word));
    }

    /** The reader often joins a time to the last line. Unlike a time that was written, it is set low and small. */
    static TextLine withoutTrailing(TextLine line, ChatPage page) {
        Matcher time = LAST_TIME.matcher(line.text());
        if (mayBeOne(line) || !time.find()) {
            return line;
        }
        Box box = line.box();
        var corner = new Box(box.right() - 1.4 * line.size(), box.top(), box.right(), box.top() + 0.3 * box.height());
        boolean low = page.colours(corner).contrast() < 0.3 * page.colours(box).contrast();
        return low ? new TextLine(line.text().substring(0, time.start()), box, line.size()) : line;
    }
}
