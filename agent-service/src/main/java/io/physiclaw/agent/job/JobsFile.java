package io.physiclaw.agent.job;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import io.physiclaw.agent.folder.FolderContents;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.folder.SkippedEntry;
import io.physiclaw.agent.folder.TextFiles;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a {@code jobs.md}: a {@code ## id} heading, a line of description and a list of fields for each job. */
final class JobsFile {
    private static final int MOST_KILOBYTES = 1000;
    private static final Pattern CODE_BLOCK = Pattern.compile("(?ms)^```.*?^```");
    private static final Pattern HEADING = Pattern.compile("(?m)^\\h*#{2,3}(?!#)\\h*");
    private static final Pattern FIELD = Pattern.compile(
            "(?:[-*+•] ?)?[*_]*(type|status|schedule|context|(?:create|next fire|last fire|execution) time|execution result)[*_ ]*[:：](?:[*_]+ )? ?(.*)",
            Pattern.CASE_INSENSITIVE);

    private JobsFile() {}

    record Pending(String task, Schedule schedule, LocalDateTime first) {}

    record Section(String id, List<String> prose, Map<String, String> fields) {
        /** Nothing if the job had ended. */
        Optional<Pending> pending(Clock clock) {
            String status = choice("Status", "pend", "fired", "done", "fail", "cancel");
            if (!List.of("pend", "fired").contains(status)) {
                return Optional.empty();
            }
            if (prose.size() > 1) {
                throw new Problem("The line %s is not a field. Join it to one, or remove it."
                        .formatted(Arguments.quote(prose.get(1))));
            }
            String task = prose.stream().map(line -> line + "\n").collect(Collectors.joining()) + field("Context");
            Schedule cron = Schedule.cron(field("Schedule").replace("`", "").strip());
            boolean periodic = choice("Type", "periodic", "one-time").equals("periodic");
            if (status.equals("fired") && !periodic) {
                throw new Problem("It had already started, so it is not run again. Set its Status to pend or done.");
            }
            LocalDateTime from = status.equals("fired")
                    ? LocalDateTime.now(clock).plusSeconds(1)
                    : Schedule.time(field("Next fire time"));
            if (!periodic) {
                return Optional.of(new Pending(task, Schedule.once(from), from));
            }
            LocalDateTime first = cron.after(
                            Schedule.instantOf(from, clock.getZone()).minusSeconds(1), clock.getZone())
                    .orElseThrow(() -> new Problem("Its Schedule names a day that never comes. Correct it."));
            return Optional.of(new Pending(task, cron, first));
        }

        private String choice(String name, String... allowed) {
            String value = field(name).toLowerCase(Locale.ROOT);
            if (!List.of(allowed).contains(value)) {
                throw new Problem("Its %s must be one of %s.".formatted(name, String.join(", ", allowed)));
            }
            return value;
        }

        private String field(String name) {
            return Optional.ofNullable(fields.get(name.toLowerCase(Locale.ROOT)))
                    .filter(value -> !value.isEmpty())
                    .orElseThrow(() -> new Problem("It has no %s. Add the line \"- %1$s: ...\".".formatted(name)));
        }
    }

    static FolderContents<Section> read(Path file) {
        String text;
        try {
            text = CODE_BLOCK
                    .matcher(TextFiles.read(file, MOST_KILOBYTES).orElse(""))
                    .replaceAll("");
        } catch (Problem problem) {
            return new FolderContents<>(List.of(), List.of(new SkippedEntry("jobs.md", problem.getMessage())));
        }
        Map<String, Section> sections = new LinkedHashMap<>();
        List<SkippedEntry> skipped = new ArrayList<>();
        for (String part : Iterables.skip(Splitter.on(HEADING).split(text), 1)) {
            Section section = section(part.lines()
                    .map(PromptLines::single)
                    .filter(line -> !line.isEmpty())
                    .toList());
            // A section with no fields is a note for the reader.
            if (!section.fields().isEmpty() && sections.putIfAbsent(section.id(), section) != null) {
                skipped.add(
                        new SkippedEntry(section.id(), "An earlier job in jobs.md has this id. Rename one of them."));
            }
        }
        return new FolderContents<>(List.copyOf(sections.values()), skipped);
    }

    private static Section section(List<String> lines) {
        List<String> prose = new ArrayList<>();
        Map<String, String> fields = new HashMap<>();
        for (String line : Iterables.skip(lines, 1)) {
            Matcher field = FIELD.matcher(line);
            if (field.matches()) {
                fields.putIfAbsent(field.group(1).toLowerCase(Locale.ROOT), field.group(2));
            } else {
                prose.add(line);
            }
        }
        return new Section(lines.isEmpty() ? "" : lines.get(0), prose, fields);
    }
}
