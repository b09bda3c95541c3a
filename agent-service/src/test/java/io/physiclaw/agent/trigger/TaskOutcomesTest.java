package io.physiclaw.agent.trigger;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.act;
import static io.physiclaw.agent.harness.Moves.end;
import static io.physiclaw.agent.harness.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.common.Problem;
import io.physiclaw.mocks.Move;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TaskOutcomesTest extends AgentTestBase {
    @Test
    void aPaymentWaitsWhileOtherWorkGoesOnAndApprovalWakesItOnce() {
        harness.start()
                .play(OPEN_PAD, press("Pay"), end("DONE", "Other work"), OPEN_PAD, press("Pay"), end("DONE", "Paid"));
        SessionRecord buying = harness.run("Buy it");
        assertThat(buying.ending()).contains(SessionEnding.awaitingApproval("A1"));

        harness.advance(Duration.ofHours(1));
        harness.addJob("other", "Something else", Optional.empty());
        harness.untilNotice("Other work");
        harness.start().until(harness.orchestrator::isWatched);
        harness.orchestrator.decide(buying.taskKey(), "A1", true);
        harness.orchestrator.decide(buying.taskKey(), "A1", true);
        harness.untilNotice("Paid");

        assertThat(harness.phone.pressed()).containsExactly("Pay");
        assertThat(harness.lastRequest().text()).contains("has since approved");
        assertThat(harness.sessions()).hasSize(3);
        assertThat(harness.openRuns()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDenialOrSilenceEndsTheTaskWithNoModel(boolean denied) {
        harness.start().play(OPEN_PAD, press("Pay"));
        String taskKey = harness.run("Buy it").taskKey();
        harness.until(harness.orchestrator::isWatched);

        if (denied) {
            harness.orchestrator.decide(taskKey, "A1", false);
        } else {
            harness.advance(Duration.ofHours(25));
        }
        harness.untilNotice("not approved");

        assertThat(harness.model.seen()).hasSize(2);
        assertThat(harness.openRuns()).isEmpty();
    }

    @Test
    void aWaitIsFollowedUpButNotForEver() {
        harness.start().play(OPEN_PAD, press("A"), end("WAIT", "Not there yet"));
        harness.run("Watch the parcel");

        harness.database().useHandle(handle -> handle.execute("UPDATE run SET sessions = 19"));
        for (int sessions = 2; sessions <= 6; sessions++) {
            harness.advance(Duration.ofMinutes(15));
            harness.untilSessions(sessions);
        }

        assertThat(harness.lastRequest().text()).contains("ended WAIT: \"Not there yet\"", "on \"A\": done");
        assertThat(harness.openRuns()).isEmpty();
        harness.untilNotice("Given up after 24");
        assertThat(harness.notices).hasSize(2);
    }

    @Test
    void aPhoneThatWillNotOpenIsToldOfOnceAndItsMacroNeedsNoModel() {
        harness.set("agent.model", "").start();
        assertThatThrownBy(() -> harness.run("Anything")).hasMessageContaining("physiclaw models use");
        harness.phone.jam(true);
        harness.addJob("keys", "Press", macroPressing("A", "B"));
        harness.untilSessions(1);
        harness.advance(Duration.ofMinutes(1));
        harness.untilSessions(2);

        harness.phone.jam(false);
        harness.advance(Duration.ofMinutes(1));
        harness.untilNotice("ran to its end");

        assertThat(harness.phone.pressed()).containsExactly("A", "B");
        assertThat(harness.notices)
                .filteredOn(notice -> notice.contains("No passcode"))
                .hasSize(1);
    }

    @Test
    void aJobWaitsForThePhoneAndLetsTheOwnerGoFirst() {
        harness.orchestrator.keepsTriggersWaiting = true;
        harness.start().addJob("later", "The job", Optional.empty());
        harness.until(() -> !harness.orchestrator.requests().isEmpty());

        harness.orchestrator.keepsTriggersWaiting = false;
        harness.run("The owner's task");
        harness.untilSessions(2);

        assertThat(harness.sessions()).extracting(SessionRecord::task).containsExactly("The owner's task", "The job");
        assertThat(harness.orchestrator.requests().get(0).getJobKey()).isNotEmpty();
    }

    @Test
    void onlyATaskFromTheOwnerCanCreateAJob() {
        Move create = act("create_job", Map.of("id", "daily", "task", "Look", "schedule", "0 7 * * *"));
        harness.start().play(create, end("DONE", "Tried"), create, end("DONE", "Made"));
        harness.addJob("first", "A job", Optional.empty());
        harness.untilSessions(1);
        assertThat(harness.dependencies().knowledge().jobs().list()).hasSize(1);

        harness.run("Look every day at 7");
        harness.untilNotice("changed its jobs | create_job");

        assertThat(harness.dependencies().knowledge().jobs().list()).hasSize(2);
    }

    @Test
    void anEmptyOrEndlessTaskIsRefused() {
        harness.start();
        for (String task : List.of(" ", "x".repeat(4001))) {
            assertThatThrownBy(() -> harness.run(task)).isInstanceOf(Problem.class);
        }
        assertThat(harness.openRuns()).isEmpty();
    }

    @Test
    void anApprovalThatBeatsTheSessionsEndStillWakesItsTask() {
        harness.set("owner.chat_app", "Chat")
                .set("owner.chat_name", "Ana")
                .start()
                .until(harness.orchestrator::isWatched);
        harness.play(OPEN_PAD, press("Pay"), OPEN_PAD, press("Pay"), end("DONE", "Paid"));
        harness.orchestrator.afterCall = tool -> {
            if (tool.equals("tap") && !harness.sessions().isEmpty()) {
                decide(harness.sessions().get(0).taskKey(), "A1");
            }
        };

        harness.run("Buy it");
        harness.untilNotice("Paid");

        assertThat(harness.phone.pressed()).containsExactly("Pay");
    }

    @Test
    void anotherRequestsApprovalIsNoRefusalOfTheOneThatWaits() {
        harness.start().play(OPEN_PAD, press("Pay"));
        String taskKey = harness.run("Buy it").taskKey();
        harness.until(harness.orchestrator::isWatched);

        decide(taskKey, "A0");

        assertThat(harness.openRuns())
                .singleElement()
                .matches(run -> run.due()
                        .orElseThrow()
                        .isAfter(harness.dependencies().clock().instant()));
    }

    @Test
    void aLateJobIsToldThatItIsLate() {
        harness.orchestrator.keepsTriggersWaiting = true;
        harness.start().addJob("late", "Wake me", Optional.empty());
        harness.until(() -> !harness.orchestrator.requests().isEmpty());
        harness.advance(Duration.ofHours(3));
        harness.orchestrator.keepsTriggersWaiting = false;

        harness.run("On time");
        harness.untilSessions(2);

        assertThat(harness.model.seen().get(0).text()).doesNotContain("was due");
        assertThat(harness.lastRequest().text()).contains("23:00", "It was due on Mon 2027-03-01 at 20:00");
    }

    @Test
    void aRunOutlivesADatabaseThatFailsForAWhile() {
        harness.database()
                .useHandle(
                        handle -> handle.execute(
                                "CREATE TRIGGER full BEFORE INSERT ON session BEGIN SELECT raise(FAIL, 'The disk is full'); END"));
        harness.start().addJob("keys", "Press", macroPressing("A"));
        harness.untilNotice("The disk is full");

        harness.database().useHandle(handle -> handle.execute("DROP TRIGGER full"));

        harness.untilNotice("ran to its end");
        assertThat(harness.phone.pressed()).containsExactly("A");
    }

    @Test
    void aRunThatCrashesTooOftenIsToldOf() {
        harness.start().agent().close();
        harness.addJob("doomed", "Crash", Optional.empty());
        harness.database().useHandle(handle -> handle.execute("UPDATE run SET state = 'RUNNING', sessions = 24"));

        harness.start().untilNotice("Given up after 24 sessions");
    }

    private void decide(String taskKey, String approvalId) {
        harness.orchestrator.decide(taskKey, approvalId, true);
        await().until(() -> harness.dependencies()
                .stores()
                .ownerReplies()
                .approved(approvalId)
                .isPresent());
    }
}
