package io.physiclaw.agent.trigger;

import static io.physiclaw.agent.bench.Moves.OPEN_PAD;
import static io.physiclaw.agent.bench.Moves.act;
import static io.physiclaw.agent.bench.Moves.end;
import static io.physiclaw.agent.bench.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.physiclaw.agent.bench.BenchTest;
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

class TaskOutcomesTest extends BenchTest {
    @Test
    void aPaymentWaitsWhileOtherWorkGoesOnAndApprovalWakesItOnce() {
        bench.start()
                .play(OPEN_PAD, press("Pay"), end("DONE", "Other work"), OPEN_PAD, press("Pay"), end("DONE", "Paid"));
        SessionRecord buying = bench.run("Buy it");
        assertThat(buying.ending()).contains(SessionEnding.awaitingApproval("A1"));

        bench.advance(Duration.ofHours(1));
        bench.addJob("other", "Something else", Optional.empty());
        bench.untilNotice("Other work");
        bench.start().until(bench.orchestrator::isWatched);
        bench.orchestrator.decide(buying.taskKey(), "A1", true);
        bench.orchestrator.decide(buying.taskKey(), "A1", true);
        bench.untilNotice("Paid");

        assertThat(bench.phone.pressed()).containsExactly("Pay");
        assertThat(bench.lastRequest().text()).contains("has since approved");
        assertThat(bench.sessions()).hasSize(3);
        assertThat(bench.openRuns()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDenialOrSilenceEndsTheTaskWithNoModel(boolean denied) {
        bench.start().play(OPEN_PAD, press("Pay"));
        String taskKey = bench.run("Buy it").taskKey();
        bench.until(bench.orchestrator::isWatched);

        if (denied) {
            bench.orchestrator.decide(taskKey, "A1", false);
        } else {
            bench.advance(Duration.ofHours(25));
        }
        bench.untilNotice("not approved");

        assertThat(bench.model.seen()).hasSize(2);
        assertThat(bench.openRuns()).isEmpty();
    }

    @Test
    void aWaitIsFollowedUpButNotForEver() {
        bench.start().play(OPEN_PAD, press("A"), end("WAIT", "Not there yet"));
        bench.run("Watch the parcel");

        bench.database().useHandle(handle -> handle.execute("UPDATE run SET sessions = 19"));
        for (int sessions = 2; sessions <= 6; sessions++) {
            bench.advance(Duration.ofMinutes(15));
            bench.untilSessions(sessions);
        }

        assertThat(bench.lastRequest().text()).contains("ended WAIT: \"Not there yet\"", "on \"A\": done");
        assertThat(bench.openRuns()).isEmpty();
        bench.untilNotice("Given up after 24");
        assertThat(bench.notices).hasSize(2);
    }

    @Test
    void aPhoneThatWillNotOpenIsToldOfOnceAndItsMacroNeedsNoModel() {
        bench.set("agent.model", "").start();
        assertThatThrownBy(() -> bench.run("Anything")).hasMessageContaining("physiclaw models use");
        bench.phone.jam(true);
        bench.addJob("keys", "Press", macroPressing("A", "B"));
        bench.untilSessions(1);
        bench.advance(Duration.ofMinutes(1));
        bench.untilSessions(2);

        bench.phone.jam(false);
        bench.advance(Duration.ofMinutes(1));
        bench.untilNotice("ran to its end");

        assertThat(bench.phone.pressed()).containsExactly("A", "B");
        assertThat(bench.notices)
                .filteredOn(notice -> notice.contains("No passcode"))
                .hasSize(1);
    }

    @Test
    void aJobWaitsForThePhoneAndLetsTheOwnerGoFirst() {
        bench.orchestrator.keepsTriggersWaiting = true;
        bench.start().addJob("later", "The job", Optional.empty());
        bench.until(() -> !bench.orchestrator.requests().isEmpty());

        bench.orchestrator.keepsTriggersWaiting = false;
        bench.run("The owner's task");
        bench.untilSessions(2);

        assertThat(bench.sessions()).extracting(SessionRecord::task).containsExactly("The owner's task", "The job");
        assertThat(bench.orchestrator.requests().get(0).getJobKey()).isNotEmpty();
    }

    @Test
    void onlyTheOwnersWordCanLeadToAJob() {
        Move create = act("create_job", Map.of("id", "daily", "task", "Look", "schedule", "0 7 * * *"));
        bench.start().play(create, end("DONE", "Tried"), create, end("DONE", "Made"));
        bench.addJob("first", "A job", Optional.empty());
        bench.untilSessions(1);
        assertThat(bench.dependencies().knowledge().jobs().list()).hasSize(1);

        bench.run("Look every day at 7");
        bench.untilNotice("changed its jobs | create_job");

        assertThat(bench.dependencies().knowledge().jobs().list()).hasSize(2);
    }

    @Test
    void anEmptyOrEndlessTaskIsRefused() {
        bench.start();
        for (String task : List.of(" ", "x".repeat(4001))) {
            assertThatThrownBy(() -> bench.run(task)).isInstanceOf(Problem.class);
        }
        assertThat(bench.openRuns()).isEmpty();
    }

    @Test
    void anApprovalThatBeatsTheSessionsEndStillWakesItsTask() {
        bench.set("owner.chat_app", "Chat")
                .set("owner.chat_name", "Ana")
                .start()
                .until(bench.orchestrator::isWatched);
        bench.play(OPEN_PAD, press("Pay"), OPEN_PAD, press("Pay"), end("DONE", "Paid"));
        bench.orchestrator.afterCall = tool -> {
            if (tool.equals("tap") && !bench.sessions().isEmpty()) {
                decide(bench.sessions().get(0).taskKey(), "A1");
            }
        };

        bench.run("Buy it");
        bench.untilNotice("Paid");

        assertThat(bench.phone.pressed()).containsExactly("Pay");
    }

    @Test
    void anotherRequestsApprovalIsNoRefusalOfTheOneThatWaits() {
        bench.start().play(OPEN_PAD, press("Pay"));
        String taskKey = bench.run("Buy it").taskKey();
        bench.until(bench.orchestrator::isWatched);

        decide(taskKey, "A0");

        assertThat(bench.openRuns())
                .singleElement()
                .matches(run -> run.due()
                        .orElseThrow()
                        .isAfter(bench.dependencies().clock().instant()));
    }

    @Test
    void aLateJobIsToldThatItIsLate() {
        bench.orchestrator.keepsTriggersWaiting = true;
        bench.start().addJob("late", "Wake me", Optional.empty());
        bench.until(() -> !bench.orchestrator.requests().isEmpty());
        bench.advance(Duration.ofHours(3));
        bench.orchestrator.keepsTriggersWaiting = false;

        bench.run("On time");
        bench.untilSessions(2);

        assertThat(bench.model.seen().get(0).text()).doesNotContain("was due");
        assertThat(bench.lastRequest().text()).contains("23:00", "It was due on Mon 2027-03-01 at 20:00");
    }

    @Test
    void aRunOutlivesADatabaseThatFailsForAWhile() {
        bench.database()
                .useHandle(
                        handle -> handle.execute(
                                "CREATE TRIGGER full BEFORE INSERT ON session BEGIN SELECT raise(FAIL, 'The disk is full'); END"));
        bench.start().addJob("keys", "Press", macroPressing("A"));
        bench.untilNotice("The disk is full");

        bench.database().useHandle(handle -> handle.execute("DROP TRIGGER full"));

        bench.untilNotice("ran to its end");
        assertThat(bench.phone.pressed()).containsExactly("A");
    }

    @Test
    void aRunThatCrashesTooOftenIsToldOf() {
        bench.start().agent().close();
        bench.addJob("doomed", "Crash", Optional.empty());
        bench.database().useHandle(handle -> handle.execute("UPDATE run SET state = 'RUNNING', sessions = 24"));

        bench.start().untilNotice("Given up after 24 sessions");
    }

    private void decide(String taskKey, String approvalId) {
        bench.orchestrator.decide(taskKey, approvalId, true);
        await().until(() ->
                bench.dependencies().stores().ownerWords().approved(approvalId).isPresent());
    }
}
