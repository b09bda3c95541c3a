package io.physiclaw.agent.trigger;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.end;
import static io.physiclaw.agent.harness.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.agent.job.Author;
import io.physiclaw.agent.job.TaskHistory;
import io.physiclaw.agent.job.TaskStatus;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A task's status across its sessions, and what is withdrawn when it ends. */
class TaskHistoriesTest extends AgentTestBase {
    @Test
    void anApprovedPaymentNoLongerWaitsAndTheTaskCostsWhatItsSessionsDid() {
        harness.start().play(OPEN_PAD, press("Pay"), OPEN_PAD, press("Pay"), end("DONE", "Paid"));
        String taskKey = harness.run("Buy it").taskKey();
        assertThat(latest().status()).isEqualTo(TaskStatus.AWAITS_APPROVAL);
        harness.until(harness.orchestrator::isWatched);
        assertThat(harness.orchestrator.endedTasks).isEmpty();

        harness.orchestrator.decide(taskKey, "A1", true);
        harness.untilNotice("Paid");

        assertThat(latest().status()).isEqualTo(TaskStatus.DONE);
        assertThat(latest().entries())
                .map(TaskHistory.Entry::status)
                .containsExactly(TaskStatus.APPROVED, TaskStatus.DONE);
        assertThat(latest().entries())
                .map(TaskHistory.Entry::recap)
                .containsExactly("You approved the payment.", "Paid");
        assertThat(latest().usage())
                .isEqualTo(harness.dependencies().stores().journal().spentInAll());
    }

    @Test
    void aDenialIsToldApartFromSilence() {
        harness.start().play(OPEN_PAD, press("Pay"), OPEN_PAD, press("Pay"));
        String denied = harness.run("Buy it").taskKey();
        harness.run("Buy another");
        harness.advance(Duration.ofHours(25));
        harness.until(() -> harness.openRuns().isEmpty());
        assertThat(latest().status()).isEqualTo(TaskStatus.UNANSWERED);

        harness.dependencies().stores().ownerReplies().decide("A1", false);

        assertThat(harness.agent().histories().find(denied).map(TaskHistory::status))
                .contains(TaskStatus.DENIED);
    }

    @Test
    void aCancelledTaskWithdrawsItsRequestAtOnce() {
        harness.start().play(OPEN_PAD, press("Pay"));
        String taskKey = harness.run("Buy it").taskKey();

        harness.agent().cancel(taskKey);

        assertThat(harness.orchestrator.endedTasks).containsExactly(taskKey);
        assertThat(latest().status()).isEqualTo(TaskStatus.CANCELLED);
        assertThat(latest().recap()).contains("withdrawn");
        assertThatThrownBy(() -> harness.agent().cancel(taskKey)).hasMessageContaining("already ended");
    }

    @Test
    void aCancelledJobsRequestIsWithdrawnEvenAfterARestart() {
        harness.start().play(OPEN_PAD, press("Pay"));
        harness.addJob("lunch", "Buy it", Optional.empty());
        harness.untilSessions(1);

        harness.dependencies().knowledge().jobs().cancel("lunch", Author.OWNER);
        harness.start().until(() -> !harness.orchestrator.endedTasks.isEmpty());

        assertThat(harness.orchestrator.endedTasks)
                .containsExactly(latest().run().taskKey());
        assertThat(harness.agent().histories().latest(0, 5, Optional.of("lunch")))
                .hasSize(1);
        assertThat(harness.agent().histories().latest(0, 5, Optional.of("dinner")))
                .isEmpty();
    }

    @Test
    void aJobsRunningSessionIsCancelledBeforeItsNextTouch() {
        harness.start().play(OPEN_PAD, press("A"), press("B"), end("DONE", "Pressed"));
        harness.orchestrator.afterCall = tool -> {
            if (tool.equals("tap")) {
                harness.agent().cancel(latest().run().taskKey());
            }
        };
        harness.addJob("keys", "Press", Optional.empty());
        harness.untilSessions(1);

        assertThat(harness.phone.pressed()).containsExactly("A");
        assertThat(latest().status()).isEqualTo(TaskStatus.CANCELLED);
    }

    @Test
    void aQueuedTaskSaysWhatKeepsItAndStaysAboveNewerOnes() {
        harness.orchestrator.keepsTriggersWaiting = true;
        harness.start().addJob("later", "The job", Optional.empty());
        harness.advance(Duration.ofMinutes(1));
        harness.run("The owner's task");
        harness.until(() -> harness.agent().delayReasonOf(latest().run()).equals(Optional.of("A client is at work.")));
        assertThat(latest().run().jobId()).isEqualTo("later");
        assertThat(harness.agent().histories().latest(1, 1, Optional.empty()))
                .map(history -> history.run().task())
                .containsExactly("The owner's task");

        harness.database().useHandle(handle -> handle.execute("UPDATE spending SET output = 1000000000"));
        harness.start();

        assertThat(harness.agent().delayReasonOf(latest().run()).orElseThrow()).contains("budget");
    }

    private TaskHistory latest() {
        return harness.agent().histories().latest(0, 1, Optional.empty()).get(0);
    }
}
