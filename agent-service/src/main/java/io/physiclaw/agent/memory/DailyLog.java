package io.physiclaw.agent.memory;

import com.google.common.collect.Lists;
import io.physiclaw.agent.folder.WritableFolder;
import java.time.Clock;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Logs what the agent did, in one file for each day. */
record DailyLog(WritableFolder folder, MemoryFiles files, Clock clock) {
    private static final Pattern DAY_FILE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d\\.md");
    private static final int MOST_DAYS_READ = 400;

    void append(String entry) {
        LocalDateTime now = LocalDateTime.now(clock).truncatedTo(ChronoUnit.MINUTES);
        folder.edit(
                now.toLocalDate() + ".md",
                before -> Facts.withLine(
                        before.isEmpty() ? "# %s\n\n".formatted(now.toLocalDate()) : before,
                        "[%s] %s%s".formatted(now.toLocalTime(), Facts.MARK, entry)));
    }

    /** Each entry with its date. A day's file is read only when the stream gets that far. */
    Stream<String> newestFirst() {
        return files.names()
                .filter(DAY_FILE.asMatchPredicate())
                .sorted(Comparator.reverseOrder())
                .limit(MOST_DAYS_READ)
                .flatMap(name -> Lists.reverse(files.lines("memory/" + name)).stream()
                        .filter(line -> !line.startsWith("#"))
                        .map(line -> name.replace(".md", " ") + line));
    }
}
