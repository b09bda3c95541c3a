package io.physiclaw.agent.trigger;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.act;
import static io.physiclaw.agent.harness.Moves.end;
import static io.physiclaw.agent.harness.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.physiclaw.agent.harness.AgentHarness;
import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.mocks.Fault;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.NtfyServer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Needs the ntfy server on the PATH. */
class NtfyCheck extends AgentTestBase {
    private static NtfyServer ntfy;

    @BeforeAll
    static void startNtfy(@TempDir Path folder) throws Exception {
        ntfy = new NtfyServer(folder);
    }

    @AfterAll
    static void stopNtfy() {
        ntfy.close();
    }

    @Test
    void theOwnerGivesATaskAndAnswersItsQuestionWithNoPollOfAThread() throws Exception {
        listenTo("asks").play(act("ask_owner", Map.of("question", "Which size?")), end("DONE", "A large one it is"));

        ntfy.write("asks", "Get me a coffee");
        untilTold("asks", "Which size?");
        ntfy.write("asks", "Approve payment K7M3XAPE");
        ntfy.write("asks", "Large");
        untilTold("asks", "A large one it is");

        assertThat(tasks()).containsExactly("Get me a coffee", "Get me a coffee");
        assertThat(harness.lastRequest().text()).contains("the owner then wrote: \"Large\"");
        assertThat(harness.phone.calls()).containsOnly("unlock_phone", "home_screen");
    }

    @Test
    void stopEndsTheRunningTaskEvenWhileItsModelThinks() throws Exception {
        listenTo("stops").play(OPEN_PAD, Move.failing(Fault.TIMEOUT), press("A"));
        ntfy.write("stops", "Press A");
        ntfy.write("stops", "And then B");
        await().until(() -> harness.model.seen().size() == 2);

        ntfy.write("stops", "stop");
        untilTold("stops", "Cancelled: And then B");

        assertThat(harness.sessions()).singleElement().matches(session -> session.ended(SessionEnding.Manner.STOPPED));
        assertThat(harness.openRuns()).isEmpty();
        assertThat(harness.phone.pressed()).isEmpty();
    }

    @Test
    void aTopicThatStrangersCanReadOrWriteGivesNoOrders() throws Exception {
        for (String topic : List.of(NtfyServer.WRITABLE_BY_ALL, NtfyServer.READABLE_BY_ALL)) {
            listenTo(topic);

            ntfy.write(topic, "Delete my photos");
            untilTold(topic, "without a token");

            assertThat(ntfy.read(topic)).hasSize(2);
        }
        assertThat(harness.sessions()).isEmpty();
        assertThat(harness.openRuns()).isEmpty();
    }

    @Test
    void eachMessageIsTakenOnceThroughRestarts() throws Exception {
        listenTo("many");
        var chance = new Random(1);
        List<String> written = new ArrayList<>();
        for (int count = 0; count < 200; count++) {
            written.add("Task " + count);
            ntfy.write("many", "Task " + count);
            if (chance.nextInt(20) == 0) {
                harness.start();
            }
        }

        harness.until(() -> {
            harness.advance(Duration.ofSeconds(10));
            return queued().size() >= written.size() && harness.openRuns().isEmpty();
        });

        assertThat(queued()).isEqualTo(written);
    }

    private AgentHarness listenTo(String topic) {
        return harness.set("owner.webhook", ntfy.addressOf(topic))
                .set("owner.ntfy_token", ntfy.token())
                .start();
    }

    private void untilTold(String topic, String words) {
        harness.until(() -> ntfy.read(topic).toString().contains(words));
    }

    private List<String> tasks() {
        return harness.sessions().stream().map(SessionRecord::task).toList();
    }

    private List<String> queued() {
        return harness.database()
                .withHandle(handle -> handle.select("SELECT task FROM run ORDER BY rowid")
                        .mapTo(String.class)
                        .list());
    }
}
