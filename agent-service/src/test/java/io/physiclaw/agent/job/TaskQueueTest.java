package io.physiclaw.agent.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.agent.macro.MacroCall;
import io.physiclaw.common.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class TaskQueueTest extends JobsFixture {
    @Test
    void eachTimeOfAJobIsOneRunWithItsOwnKey() {
        Job job = add("tea", "0 7 * * *");

        assertThat(claimAfter(59)).isEmpty();
        TaskRun first = claimAfter(1).orElseThrow();
        finish(first);
        assertThat(claimAfter(-30)).isEmpty();
        assertThat(claimAfter(30)).isEmpty();
        TaskRun second = claimAfter(24 * 60).orElseThrow();

        assertThat(List.of(first, second)).map(TaskRun::jobKey).containsOnly(job.key());
        assertThat(second.taskKey()).isNotEqualTo(first.taskKey());
    }

    @Test
    void rivalsNeverGetTheSameRun() throws Exception {
        add("tea", "0 7 * * *");
        home.pass(Duration.ofHours(1));
        String key = taskQueue.next(run -> true).orElseThrow().taskKey();
        Callable<Optional<TaskRun>> rival = () -> new TaskQueue(database, home.clock(), missed::add).claim(key);
        var threads = Executors.newFixedThreadPool(4);

        List<String> claimed = new ArrayList<>();
        for (Future<Optional<TaskRun>> result : threads.invokeAll(Collections.nCopies(12, rival))) {
            result.get().map(TaskRun::jobId).ifPresent(claimed::add);
        }
        threads.shutdown();

        assertThat(claimed).containsExactly("tea");
    }

    @Test
    void timesMissedWhileOffOrHeldBackMakeOneLateRun() {
        add("check", "*/30 * * * *");
        home.pass(Duration.ofDays(400));
        assertThat(taskQueue.next(run -> false)).isEmpty();

        TaskRun late = claimAfter(190).orElseThrow();
        finish(late);

        assertThat(late.asked()).isEqualTo(inMinutes(-10));
        assertThat(claim()).isEmpty();
        assertThat(missed).isEmpty();
    }

    @Test
    void aJobThatIsTooLateIsToldOfOnceButTheOwnersTaskWaits() {
        add("once", "2027-03-01 07:00");
        add("daily", "0 7 * * *");
        taskQueue.add(TaskCause.CHAT, "Hello");

        assertThat(claimAfter(13 * 60 + 1)).map(TaskRun::task).contains("Hello");
        assertThat(claim()).isEmpty();
        assertThat(missed).hasSize(2).allMatch(run -> run.recap().contains("due at 2027-03-01 07:00"));
        assertThat(claimAfter(12 * 60)).map(TaskRun::jobId).contains("daily");
    }

    @Test
    void aFollowUpKeepsTheKeyAndHoldsBackTheNextRun() {
        add("check", "*/30 * * * *");
        TaskRun run = claimAfter(30).orElseThrow();
        taskQueue.followUp(run.taskKey(), inMinutes(45), "Asked the shop");

        assertThat(claimAfter(44)).isEmpty();
        TaskRun again = claimAfter(1).orElseThrow();
        assertThat(again.taskKey()).isEqualTo(run.taskKey());
        assertThat(again.recap()).isEqualTo("Asked the shop");
        finish(again);
        assertThat(claim().orElseThrow().sessions()).isOne();
    }

    @Test
    void aRunCutShortIsResumedFirstAndWithoutItsMacro() {
        home.write(
                "macros/look/MACRO.yml",
                "{name: look, description: d, inputs: {at: {description: d}}, steps: [{name: a, tool: peek}]}");
        var macro = Optional.of(new MacroCall("look", Map.of("at", "\"门\"")));
        jobs.add("look", Author.OWNER, "Look", Schedule.parse("0 7 * * *"), macro);
        taskQueue.postpone(claimAfter(60).orElseThrow().taskKey(), inMinutes(1));
        assertThat(claim()).isEmpty();
        TaskRun run = claimAfter(1).orElseThrow();
        assertThat(run.macro()).isEqualTo(macro);
        taskQueue.add(TaskCause.TERMINAL, "Later");

        assertThat(restart()).hasSize(1);

        TaskRun resumed = claim().orElseThrow();
        assertThat(resumed.taskKey()).isEqualTo(run.taskKey());
        assertThat(resumed.interrupted()).isTrue();
        assertThat(resumed.macro()).isEmpty();
        assertThat(claim()).map(TaskRun::task).contains("Later");
        assertThat(claim()).isEmpty();
    }

    @Test
    void cancellingAJobEndsItsFollowUps() {
        add("waiting", "0 7 * * *");
        add("running", "1 7 * * *");
        taskQueue.followUp(claimAfter(60).orElseThrow().taskKey(), inMinutes(5), "");
        TaskRun running = claimAfter(1).orElseThrow();

        jobs.cancel("waiting", Author.OWNER);
        jobs.cancel("running", Author.OWNER);

        assertThat(taskQueue.followUp(running.taskKey(), inMinutes(5), "").state())
                .isEqualTo(TaskRun.State.CANCELLED);
        assertThat(claimAfter(24 * 60)).isEmpty();
    }

    @Test
    void aJobKeepsItsHourInANewTimeZone() {
        add("tea", "0 7 * * *");
        taskQueue = new TaskQueue(database, home.clock("Europe/London"), missed::add);

        assertThat(claimAfter(119)).isEmpty();
        assertThat(claimAfter(1)).isPresent();
    }

    @Test
    void queueingJoinsTheCallersTransaction() {
        assertThatThrownBy(() -> database.useTransaction(handle -> {
                    taskQueue.add(TaskCause.CHAT, "Hello");
                    throw new Problem("Undone");
                }))
                .hasMessage("Undone");

        assertThat(taskQueue.open()).isEmpty();
    }
}
