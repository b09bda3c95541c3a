package io.physiclaw.arm.grbl;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line from the board. */
sealed interface BoardReply
        permits BoardReply.Ok,
                BoardReply.Refused,
                BoardReply.Alarm,
                BoardReply.Banner,
                BoardReply.Booting,
                BoardReply.Text,
                Status {
    Pattern CODED = Pattern.compile("(error|ALARM): ?(\\d{1,4}|[A-Z][ -~]{1,80})");

    record Ok() implements BoardReply {}

    /** @param code a number, or the words that Grbl 0.9 has instead */
    record Refused(String code) implements BoardReply {}

    record Alarm(String code) implements BoardReply {}

    /** The board has been reset, and takes input again. */
    record Banner(String text) implements BoardReply {}

    /** An ESP32 has begun to boot. It may not end with a banner that we know, since owners can change that. */
    record Booting() implements BoardReply {}

    record Text(String text) implements BoardReply {}

    static BoardReply parse(String line) {
        if (line.equals("ok")) {
            return new Ok();
        }
        if (line.startsWith("Grbl")) {
            return new Banner(line);
        }
        if (line.equals("[MSG:RST]") || line.startsWith("rst:0x")) {
            return new Booting();
        }
        Matcher coded = CODED.matcher(line);
        if (coded.matches()) {
            String code = coded.group(2);
            return coded.group(1).equals("error") ? new Refused(code) : new Alarm(code);
        }
        return Status.parse(line).map(BoardReply.class::cast).orElseGet(() -> new Text(line));
    }
}
