package io.physiclaw.agent.job;

import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.folder.SafeNames;
import io.physiclaw.agent.macro.MacroCall;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;

record JobTools(Jobs jobs) {
    private static final Parameter<String> ID =
            Parameter.text("id", SafeNames.LONGEST, "The job's name, in lowercase letters, digits and hyphens.");
    private static final Parameter<String> TASK = Parameter.text(
            "task", Jobs.LONGEST_TASK, "What to do, in full: the session that does it will know nothing of this one.");
    private static final Parameter<Schedule> SCHEDULE = Parameter.text(
                    "schedule",
                    100,
                    "In the owner's time. To repeat, five cron fields, as in 0 7 * * 1-5. For once, YYYY-MM-DD HH:MM.")
            .map(Schedule::parse);
    private static final Parameter<String> MACRO = Parameter.text(
                    "macro", SafeNames.LONGEST, "A macro that does the whole task, if there is one.")
            .optional();

    List<LocalTool> all() {
        return List.of(
                new LocalTool(
                        "create_job",
                        "Schedule a task that the owner wants done later or regularly. To change a job, cancel it and create it again.",
                        List.of(ID, TASK, SCHEDULE, MACRO, MacroCall.INPUTS),
                        this::create),
                new LocalTool("list_jobs", "List the jobs that are still to run.", List.of(), arguments -> list()),
                new LocalTool("cancel_job", "Cancel a job that the owner no longer wants.", List.of(ID), arguments -> {
                    jobs.cancel(arguments.get(ID), Author.AGENT);
                    return "Cancelled.";
                }));
    }

    private String create(Arguments arguments) {
        Job job = jobs.add(
                arguments.get(ID),
                Author.AGENT,
                arguments.get(TASK),
                arguments.get(SCHEDULE),
                arguments.find(MACRO).map(name -> MacroCall.of(name, arguments)));
        LocalDateTime first = job.next().orElseThrow();
        return "Created. It first runs on %tA %s.".formatted(first, Schedule.spell(first));
    }

    private String list() {
        List<String> lines = jobs.list().stream()
                .flatMap(job -> job.next().stream()
                        .map(next -> "%s | %s | next %s | by %s | %s"
                                .formatted(
                                        job.id(),
                                        job.schedule(),
                                        job.paused()
                                                ? "none, since it is paused"
                                                : job.awaitsNotification() ? "notification" : Schedule.spell(next),
                                        job.author().name().toLowerCase(Locale.ROOT),
                                        PromptLines.single(job.task(), 200))))
                .toList();
        return lines.isEmpty() ? "There are no jobs." : PromptLines.fitting(lines, 8000, "(%d later ones)");
    }
}
