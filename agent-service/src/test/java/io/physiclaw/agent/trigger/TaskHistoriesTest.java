package io.physiclaw.agent.trigger;

import static io.physiclaw.agent.bench.Moves.OPEN_PAD;
import static io.physiclaw.agent.bench.Moves.end;
import static io.physiclaw.agent.bench.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.bench.BenchTest;
import io.physiclaw.agent.job.Author;
import io.physiclaw.agent.job.TaskHistory;
import io.physiclaw.agent.job.TaskStatus;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** How a task stands across its sessions, and what its end takes with it. */
class TaskHistoriesTest extends BenchTest {
    @Test
    void anApprovedPaymentNoLongerWaitsAndTheTaskCostsWhatItsSessionsDid() {
        bench.start().play(OPEN_PAD, press("Pay"), OPEN_PAD, press("Pay"), end("DONE", "Paid"));
        String taskKey = bench.run("Buy it").taskKey();
        assertThat(latest().standing()).isEqualTo(TaskStatus.AWAITS_APPROVAL);
        bench.until(bench.orchestrator::isWatched);
        assertThat(bench.orchestrator.endedTasks).isEmpty();

        bench.orchestrator.decide(taskKey, "A1", true);
        bench.untilNotice("Paid");

        assertThat(latest().standing()).isEqualTo(TaskStatus.DONE);
        assertThat(latest().chapters())
                .map(TaskHistory.Chapter::standing)
                .containsExactly(TaskStatus.APPROVED, TaskStatus.DONE);
        assertThat(latest().chapters())
                .map(TaskHistory.Chapter::recap)
                .containsExactly("You approved the payment.", "Paid");
        assertThat(latest().usage())
                .isEqualTo(bench.dependencies().stores().journal().spentInAll());
    }

    @Test
    void aDenialIsToldApartFromSilence() {
        bench.start().play(OPEN_PAD, press("Pay"), OPEN_PAD, press("Pay"));
        String denied = bench.run("Buy it").taskKey();
        bench.run("Buy another");
        bench.advance(Duration.ofHours(25));
        bench.until(() -> bench.openRuns().isEmpty());
        assertThat(latest().standing()).isEqualTo(TaskStatus.UNANSWERED);

        bench.dependencies().stores().ownerWords().decide("A1", false);

        assertThat(bench.agent().stories().find(denied).map(TaskHistory::standing))
                .contains(TaskStatus.DENIED);
    }

    @Test
    void aCancelledTaskWithdrawsItsRequestAtOnce() {
        bench.start().play(OPEN_PAD, press("Pay"));
        String taskKey = bench.run("Buy it").taskKey();

        bench.agent().cancel(taskKey);

        assertThat(bench.orchestrator.endedTasks).containsExactly(taskKey);
        assertThat(latest().standing()).isEqualTo(TaskStatus.CANCELLED);
        assertThat(latest().recap()).contains("withdrawn");
        assertThatThrownBy(() -> bench.agent().cancel(taskKey)).hasMessageContaining("already ended");
    }

    @Test
    void aCancelledJobsRequestIsWithdrawnEvenAfterARestart() {
        bench.start().play(OPEN_PAD, press("Pay"));
        bench.addJob("lunch", "Buy it", Optional.empty());
        bench.untilSessions(1);

        bench.dependencies().knowledge().jobs().cancel("lunch", Author.OWNER);
        bench.start().until(() -> !bench.orchestrator.endedTasks.isEmpty());

        assertThat(bench.orchestrator.endedTasks).containsExactly(latest().run().taskKey());
        assertThat(bench.agent().stories().latest(0, 5, Optional.of("lunch"))).hasSize(1);
        assertThat(bench.agent().stories().latest(0, 5, Optional.of("dinner"))).isEmpty();
    }

    @Test
    void aJobsRunningSessionIsCancelledBeforeItsNextTouch() {
        bench.start().play(OPEN_PAD, press("A"), press("B"), end("DONE", "Pressed"));
        bench.orchestrator.afterCall = tool -> {
            if (tool.equals("tap")) {
                bench.agent().cancel(latest().run().taskKey());
            }
        };
        bench.addJob("keys", "Press", Optional.empty());
        bench.untilSessions(1);

        assertThat(bench.phone.pressed()).containsExactly("A");
        assertThat(latest().standing()).isEqualTo(TaskStatus.CANCELLED);
    }

    @Test
    void aQueuedTaskSaysWhatKeepsItAndStaysAboveNewerOnes() {
        bench.orchestrator.keepsTriggersWaiting = true;
        bench.start().addJob("later", "The job", Optional.empty());
        bench.advance(Duration.ofMinutes(1));
        bench.run("The owner's task");
        bench.until(() -> bench.agent().hindranceOf(latest().run()).equals(Optional.of("A client is at work.")));
        assertThat(latest().run().jobId()).isEqualTo("later");
        assertThat(bench.agent().stories().latest(1, 1, Optional.empty()))
                .map(story -> story.run().task())
                .containsExactly("The owner's task");

        bench.database().useHandle(handle -> handle.execute("UPDATE spending SET output = 1000000000"));
        bench.start();

        assertThat(bench.agent().hindranceOf(latest().run()).orElseThrow()).contains("budget");
    }

    private TaskHistory latest() {
        return bench.agent().stories().latest(0, 1, Optional.empty()).get(0);
    }
}
