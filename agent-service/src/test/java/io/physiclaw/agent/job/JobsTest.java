package io.physiclaw.agent.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.folder.SkippedEntry;
import io.physiclaw.agent.folder.TestHome;
import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.common.Problem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobsTest extends JobsFixture {
    @Test
    void theAgentsJobsAreMarkedAndTheirKeysNeverShownOrKept() {
        assertThat(create("tea", "0 7 * * 2")).isEqualTo("Created. It first runs on Tuesday 2027-03-02 07:00.");
        String key = jobs.list().get(0).key();
        assertThat(TestHome.call(jobs.tools(), "list_jobs"))
                .isEqualTo("tea | 0 7 * * 2 | next 2027-03-02 07:00 | by agent | Order tea");
        assertThatThrownBy(() -> create("tea", "0 8 * * 2")).hasMessageContaining("already a job");

        TestHome.call(jobs.tools(), "cancel_job", "id", "tea");
        create("tea", "0 8 * * 2");

        assertThat(jobs.list()).map(Job::key).hasSize(1).doesNotContain(key);
    }

    @Test
    void theAgentCannotCancelTheOwnersJob() {
        add("pills", "0 7 * * *");

        assertThatThrownBy(() -> TestHome.call(jobs.tools(), "cancel_job", "id", "pills"))
                .hasMessageContaining("physiclaw jobs cancel pills");
        assertThat(claimAfter(60)).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            */45 * * * *       | every 30 minutes at most
            0,45 0,23 1,31 * * | every 30 minutes at most
            0 7 30 2 *         | no time that is still to come
            2027-03-01 05:59   | It is now 2027-03-01 06:00 in Europe/Berlin
            """)
    void refusesASchedule(String schedule, String complaint) {
        assertThatThrownBy(() -> create("tea", schedule))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(complaint);
        assertThat(jobs.list()).isEmpty();
    }

    @Test
    void capsTheAgentsJobsButLeavesRoomForTheOwners() {
        IntStream.range(0, 25).forEach(number -> create("job-" + number, "2027-04-01 07:00"));

        assertThatThrownBy(() -> create("more", "0,30 * * * *")).hasMessageContaining("Cancel one first");
        assertThat(add("owners", "* * * * *").next()).isPresent();
    }

    @Test
    void runsNowWithoutMovingTheScheduleAndForgetsEndedJobs() {
        add("once", "2027-03-01 07:00");

        jobs.runNow("once");
        assertThatThrownBy(() -> jobs.runNow("once")).hasMessageContaining("has not ended");
        finish(claim().orElseThrow());
        finish(claimAfter(60).orElseThrow());
        assertThat(jobs.list()).hasSize(1);

        home.pass(Duration.ofDays(8));
        finish(taskQueue.add(TaskCause.CHAT, "Hello"));
        assertThat(jobs.list()).isEmpty();
    }

    @Test
    void theOwnerCancelsATaskThatWaits() {
        taskQueue.add(TaskCause.CHAT, "Watch for the parcel");
        taskQueue.followUp(claim().orElseThrow().taskKey(), inMinutes(15), "Not yet");

        assertThat(jobs.cancelWaitingTask("task:other")).isFalse();
        assertThat(jobs.waitingTasks().keySet()).singleElement().matches(jobs::cancelWaitingTask);
        assertThat(claimAfter(15)).isEmpty();
    }

    @Test
    void importsTheOriginalsFileOnceAndNamesWhatItCannot() {
        String text = ("\uFEFF" + section("bins", "periodic", "pend", "0 19 * * 1")
                        + "## Format\nAs here:\n```\n" + section("example", "periodic", "pend", "0 1 * * *") + "```\n"
                        + section("typo", "periodic", "pend", "0 25 * * 1")
                        + section("call", "one-time", "pend", "0 19 1 3 *")
                        + section("begun", "one-time", "fired", "0 19 1 3 *")
                        + section("again", "periodic", "fired", "0 5 * * *")
                        + section("over", "one-time", "done", "0 19 1 3 *"))
                .replace("\n", "\r\n");
        Path file = home.write("jobs/jobs.md", text);

        assertThat(jobs.importFrom(home.home)).map(SkippedEntry::name).containsExactly("typo", "begun");
        assertThat(jobs.list())
                .map(job -> job.id() + " " + job.schedule() + " " + job.next().orElseThrow())
                .containsExactly(
                        "bins 0 19 * * 1 2027-03-01T19:00",
                        "call 2027-03-01 19:00 2027-03-01T19:00",
                        "again 0 5 * * * 2027-03-02T05:00");
        assertThat(jobs.list().get(0).task()).isEqualTo("Bin reminder\nSay: the bins go out tonight");
        assertThat(file).hasBinaryContent(text.getBytes(UTF_8));

        jobs.cancel("bins", Author.OWNER);
        home.write("jobs/jobs.md", text.replace("0 25", "0 23"));
        assertThat(jobs.importFrom(home.home)).map(SkippedEntry::name).containsExactly("begun");
        assertThat(jobs.list())
                .filteredOn(job -> !job.cancelled())
                .map(Job::id)
                .containsExactly("call", "typo", "again");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - (.*?):   | - **$1:**
            - (.*?):   | * **$1**:
            - (.*?):   | + $1：
            - (.*?):   | $1:
            '## '      | '##'
            '## '      | '### '
            """)
    void importsAJobHoweverAnEditorMarksItUp(String written, String rewritten) {
        home.write(
                "jobs/jobs.md",
                "# Jobs\n"
                        + section("bins", "periodic", "pend", "0 19 * * 1").replaceAll("(?m)^" + written, rewritten));

        assertThat(jobs.importFrom(home.home)).isEmpty();
        assertThat(jobs.get("bins").task()).isEqualTo("Bin reminder\nSay: the bins go out tonight");
    }

    private String create(String id, String schedule) {
        return TestHome.call(jobs.tools(), "create_job", "id", id, "task", "Order tea", "schedule", schedule);
    }

    private static String section(String id, String type, String status, String cron) {
        return """
                ## %s
                Bin reminder
                - Type: %s
                - Status: %s
                - Schedule: `%s`
                - Context: Say: the bins go out tonight
                - Create time: 2027-02-01T08:00
                - Next fire time: 2027-03-01T19:00
                - Last fire time: (never)
                - Execution time: (never)
                - Execution result: (never)

                """.formatted(id, type, status, cron);
    }

    @Test
    void anEditedJobKeepsItsRunsAndItsPauseButNotItsKey() {
        Job first = add("早班车", "0 7 * * *");
        finish(claimAfter(60).orElseThrow());
        jobs.setPaused("早班车", true);

        assertThat(edit("早班车", first.task(), first.schedule()).key()).isEqualTo(first.key());
        Job edited = edit("早班车", "Look", "30 8 * * *");

        assertThat(edited.key()).isNotEqualTo(first.key());
        assertThat(edited.paused()).isTrue();
        assertThat(edited.next().orElseThrow()).hasToString("2027-03-01T08:30");
        assertThat(jobs.latestRun(edited).map(TaskRun::state)).contains(TaskRun.State.DONE);
    }

    @Test
    void aRefusedEditChangesNothingAndAQueuedRunTakesTheNewTask() {
        Job job = add("tram", "0 7 * * *");
        jobs.runNow("tram");

        assertThatThrownBy(() -> edit("tram", "Look", "2020-01-01 07:00")).hasMessageContaining("still to come");
        assertThat(jobs.get("tram")).isEqualTo(job);
        edit("tram", "Look", "0 8 * * *");

        assertThat(claim().map(TaskRun::task)).contains("Look");
        assertThatThrownBy(() -> edit("tram", "Look twice", "0 8 * * *")).hasMessageContaining("under way");
    }

    private Job edit(String id, String task, String schedule) {
        return jobs.edit(id, task, Schedule.parse(schedule), Optional.empty());
    }
}
