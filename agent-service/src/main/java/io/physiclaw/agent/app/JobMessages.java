package io.physiclaw.agent.app;

import io.physiclaw.agent.job.Job;
import io.physiclaw.agent.job.Jobs;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.common.settings.Home;
import io.physiclaw.proto.agent.TaskStory;
import io.physiclaw.proto.library.Author;
import io.physiclaw.proto.library.JobList;
import io.physiclaw.proto.library.Run;
import io.physiclaw.proto.library.Run.State;
import java.time.Clock;
import java.util.function.Function;

/** Converts jobs to and from their gRPC messages. */
record JobMessages(Jobs jobs, Home home, Clock clock, Function<TaskRun, TaskStory> stories) {

    /** It imports first, so that a job mended in jobs.md shows at once. */
    JobList list() {
        JobList.Builder list = JobList.newBuilder()
                .setTimeZone(clock.getZone().getId())
                .addAllSkipped(SkillMessages.skipped(jobs.importFrom(home)));
        jobs.list().forEach(job -> list.addJobs(message(job)));
        jobs.waitingTasks()
                .forEach((id, run) ->
                        list.addWaitingBuilder().setId(id).setTask(run.task()).setRun(message(run)));
        return list.build();
    }

    io.physiclaw.proto.library.Job of(String id) {
        return message(jobs.get(id));
    }

    private io.physiclaw.proto.library.Job message(Job job) {
        var message = io.physiclaw.proto.library.Job.newBuilder()
                .setKey(job.key())
                .setAuthor(Author.valueOf(job.author().name()))
                .setCancelled(job.cancelled())
                .setPaused(job.paused());
        var definition = message.getDefinitionBuilder()
                .setId(job.id())
                .setSchedule(job.schedule())
                .setTask(job.task());
        job.macro().ifPresent(macro -> definition.setMacro(macro.name()).putAllMacroInputs(macro.inputs()));
        message.setAwaitsNotification(job.awaitsNotification());
        job.nextIn(clock.getZone())
                .filter(any -> !job.awaitsNotification())
                .ifPresent(next -> message.setNextEpochMs(next.toEpochMilli()));
        jobs.latestRun(job).ifPresent(run -> message.setLatestRun(message(run)));
        return message.build();
    }

    private Run message(TaskRun run) {
        TaskStory story = stories.apply(run);
        return Run.newBuilder()
                .setState(State.valueOf(run.state().name()))
                .setAskedEpochMs(run.asked().toEpochMilli())
                .setDueEpochMs(run.due().orElse(run.asked()).toEpochMilli())
                .setRecap(story.getRecap())
                .setStory(story)
                .build();
    }
}
