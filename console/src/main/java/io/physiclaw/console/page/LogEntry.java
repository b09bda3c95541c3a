package io.physiclaw.console.page;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of the agent's log, without the marks that are there for a model.
 *
 * @param verdict empty unless it tells of a session's end
 */
public record LogEntry(String time, String verdict, String text) {
    private static final Pattern LINE = Pattern.compile(
            "(?s)(\\S+) \\[(\\d\\d:\\d\\d)] (?:\\(agent\\) )?(DONE(?=: )|WAIT(?=: )|FAIL(?=: )|)(?:: )?(.*)");

    /** One that the owner wrote in another form stays as it is. */
    static LogEntry of(String line) {
        Matcher parts = LINE.matcher(line);
        return parts.matches()
                ? new LogEntry(parts.group(1) + " " + parts.group(2), parts.group(3), parts.group(4))
                : new LogEntry("", "", line);
    }
}
