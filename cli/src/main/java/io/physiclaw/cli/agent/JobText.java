package io.physiclaw.cli.agent;

import static io.physiclaw.cli.agent.SkillText.word;
import static io.physiclaw.cli.terminal.Terminal.plain;

import io.physiclaw.proto.library.Job;
import io.physiclaw.proto.library.JobList;
import io.physiclaw.proto.library.NewJob;
import io.physiclaw.proto.library.Run;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Jobs as a terminal shows them. A task is never shortened, since the owner grants money on what it says.
 *
 * @param grants amounts, by the job's key
 */
public record JobText(ZoneId zone, Map<String, String> grants) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("EEE yyyy-MM-dd HH:mm", Locale.ENGLISH);

    public String list(JobList list) {
        List<String> blocks = new ArrayList<>();
        list.getJobsList().forEach(job -> blocks.add(job(job)));
        list.getWaitingList()
                .forEach(task -> blocks.add("%s\n  Task:    %s\n  Run:     %s"
                        .formatted(task.getId(), plain(task.getTask()), run(task.getRun()))));
        if (blocks.isEmpty()) {
            blocks.add(
                    "No jobs yet. Add one with: physiclaw jobs add tram \"30 7 * * 1-5\" \"Tell me when the next tram leaves\"");
        }
        list.getSkippedList().forEach(skipped -> blocks.add(SkillText.skipped("job", skipped)));
        blocks.add("Times are in %s.".formatted(zone));
        return String.join("\n\n", blocks);
    }

    public String job(Job job) {
        NewJob definition = job.getDefinition();
        List<String> lines = new ArrayList<>();
        lines.add("%s (%s)".formatted(definition.getId(), word(job.getAuthor())));
        lines.add("Task:    " + plain(definition.getTask()));
        lines.add("When:    %s; %s".formatted(definition.getSchedule(), next(job)));
        if (!definition.getMacro().isEmpty()) {
            lines.add("Macro:   " + definition.getMacro()
                    + (definition.getMacroInputsCount() == 0
                            ? ""
                            : " " + plain(definition.getMacroInputsMap().toString())));
        }
        if (grants.containsKey(job.getKey())) {
            lines.add("Grant:   one checkout a run, up to %s, without asking".formatted(grants.get(job.getKey())));
        }
        if (job.hasLatestRun()) {
            lines.add("Run:     " + run(job.getLatestRun()));
        }
        return String.join("\n  ", lines);
    }

    private String next(Job job) {
        if (job.getCancelled()) {
            return "cancelled";
        }
        if (job.getPaused()) {
            return "paused";
        }
        if (job.getAwaitsNotification()) {
            return "awaits the next";
        }
        return job.hasNextEpochMs() ? "next on " + time(job.getNextEpochMs()) : "no time left to come";
    }

    private String run(Run run) {
        return "%s, %s%s. %s"
                .formatted(
                        time(run.getAskedEpochMs()),
                        word(run.getState()),
                        run.getState() == Run.State.WAITING ? " until " + time(run.getDueEpochMs()) : "",
                        plain(run.getRecap()))
                .strip();
    }

    private String time(long epochMs) {
        return TIME.format(Instant.ofEpochMilli(epochMs).atZone(zone));
    }
}
