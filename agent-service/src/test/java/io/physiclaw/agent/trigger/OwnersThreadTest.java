package io.physiclaw.agent.trigger;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.act;
import static io.physiclaw.agent.harness.Moves.end;
import static io.physiclaw.agent.harness.Moves.press;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.mocks.Policy;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OwnersThreadTest extends AgentTestBase {
    private static final String GREETING = "Ready. Please resend.";

    int seededMessages() {
        return 20;
    }

    @BeforeEach
    void readTheThreadForTheFirstTime() {
        harness.phone.receive("Stranger", "Hello");
        harness.phone.receive("Ana", "An order from last year");
        harness.set("owner.chat_app", "Chat").set("owner.chat_name", "Ana").start();
        untilThreadIsRead();
        harness.until(harness.orchestrator::isWatched);
    }

    @Test
    void eachOfTheOwnersMessagesIsObeyedOnceAndNothingElseIs() {
        harness.phone.receive("Stranger", "Ana");
        write("K7M3XAPE");
        assertThat(harness.model.seen()).isEmpty();

        write("What is new?");
        write("What is new?");
        harness.start();
        untilThreadIsRead();

        assertThat(tasks()).containsExactly("What is new?", "What is new?");
        assertThat(harness.phone.sentTo("Ana")).containsExactly(GREETING, "Done it", "Done it");
        assertThat(harness.phone.sentTo("Stranger")).isEmpty();
        assertThat(harness.lastRequest().text()).doesNotContain("K7M3XAPE");
        assertThat(harness.phone.calls()).endsWith("go_back", "home_screen");
    }

    @Test
    void moreMessagesThanAScreenHoldsAreAllRead() {
        List<String> items = List.of(
                "apples bread cheese dates eggs flour grapes honey ice jam kale limes milk nuts oats".split(" ", -1));
        items.forEach(item -> harness.phone.receive("Ana", item));
        write("Buy these");

        assertThat(tasks()).containsExactly(String.join("\n", items) + "\nBuy these");
    }

    @Test
    void aMessageDuringASessionIsHandledAfterIt() {
        harness.policy = seen -> {
            if (harness.model.seen().size() == 1) {
                harness.phone.receive("Ana", "And this");
            }
            return end("DONE", "Done it");
        };

        harness.run("From the terminal");
        untilThreadIsRead();

        assertThat(tasks()).containsExactly("From the terminal", "And this");
        assertThat(harness.phone.sentTo("Ana")).containsExactly(GREETING, "Done it");
    }

    @Test
    void aMessageInQuietHoursIsHandledAfterThem() {
        harness.set("owner.quiet_hours", "19:30-07:00").start().until(harness.orchestrator::isWatched);
        harness.phone.receive("Ana", "In the night");
        harness.orchestrator.alert();
        harness.addJob("nightly", "A job", Optional.empty());
        harness.untilSessions(1);
        harness.start().run("From the terminal");
        assertThat(tasks()).containsExactly("A job", "From the terminal");

        harness.advance(Duration.ofHours(11));
        untilThreadIsRead();

        assertThat(tasks()).endsWith("In the night");
        assertThat(harness.phone.sentTo("Ana")).hasSize(3);
    }

    @Test
    void anAnswerWakesTheTaskThatAsked() {
        harness.play(act("ask_owner", Map.of("question", "Which size?")), end("DONE", "A large one it is"));
        write("Get me a coffee");
        harness.advance(Duration.ofHours(1));
        write("Large");

        assertThat(tasks()).containsExactly("Get me a coffee", "Get me a coffee");
        assertThat(harness.lastRequest().text()).contains("the owner then wrote: \"Large\"");
        assertThat(harness.phone.sentTo("Ana")).containsExactly(GREETING, "Which size?", "A large one it is");
    }

    @Test
    void theMessageThatBeginsAThreadCounts() {
        harness.set("owner.chat_name", "Bo").start().untilNotice("No thread has that title");

        harness.phone.receive("Bo", "My first task");
        harness.orchestrator.alert();
        harness.untilSessions(1);

        assertThat(tasks()).containsExactly("My first task");
    }

    @Test
    void aMessageFromBeforeAQuestionIsNotItsAnswer() {
        harness.policy = seen -> {
            if (harness.model.seen().size() > 1) {
                return end("IDLE", "Nothing");
            }
            harness.phone.receive("Ana", "Yes, and water the plants");
            return act("ask_owner", Map.of("question", "Shall I delete them all?"));
        };

        write("Tidy my photos");

        assertThat(tasks()).containsExactly("Tidy my photos", "Yes, and water the plants");
        assertThat(harness.openRuns()).hasSize(1);
    }

    @Test
    void anAnswerThatBreaksOffAtAnyPointArrivesOnce() {
        List<String> answers = List.of("Never typed", "Left as a draft", "Sent but unseen");
        for (String answer : answers) {
            var broken = new AtomicBoolean();
            Consumer<String> breakOnce = tool -> {
                boolean due = answer.equals(answers.get(2))
                        ? harness.phone.sentTo("Ana").contains(answer)
                        : tool.equals("type_text");
                if (due && !broken.getAndSet(true)) {
                    throw new IllegalStateException();
                }
            };
            harness.orchestrator.beforeCall = answer.equals(answers.get(0)) ? breakOnce : tool -> {};
            harness.orchestrator.afterCall = breakOnce;

            harness.dependencies().mailbox().post(answer);
            untilThreadIsRead();
            assertThat(broken).isTrue();
        }

        assertThat(harness.phone.sentTo("Ana")).startsWith(GREETING).hasSize(4).containsSequence(answers);
    }

    @Test
    void halfAnAnswerIsNotRunTogetherWithTheWhole() {
        harness.phone.leaveDraft("One alarm is on: 08:");

        harness.dependencies().mailbox().post("One alarm is on: 08:45.");
        untilThreadIsRead();

        assertThat(harness.phone.sentTo("Ana"))
                .endsWith("One alarm is on: 08:45.")
                .doesNotContain("One alarm is on: 08:");
    }

    @Test
    void aMessageThatComesAsTheThreadIsLeftIsRead() {
        var written = new AtomicBoolean();
        harness.orchestrator.beforeCall = tool -> {
            if (tool.equals("go_back") && !written.getAndSet(true)) {
                harness.phone.receive("Ana", "Just in time");
            }
        };

        write("K7M3XAPE");

        assertThat(tasks()).containsExactly("Just in time");
    }

    @Test
    void aJobCanCreateJobsOnceTheOwnerHasAnsweredItsQuestion() {
        harness.play(act("ask_owner", Map.of("question", "When again?")), end("IDLE", "Nothing"));
        harness.addJob("asks", "A job", Optional.empty());
        harness.untilSessions(1);
        untilThreadIsRead();
        assertThat(harness.lastRequest().tools()).doesNotContain("create_job");

        write("Every day at seven");

        assertThat(harness.lastRequest().tools()).contains("create_job");
    }

    @Test
    void aLongAnswerArrivesWholeInParts() {
        String answer = "Platform 12 has a train at 08:45. ".repeat(20).strip();

        harness.dependencies().mailbox().post(answer);
        untilThreadIsRead();

        List<String> parts = harness.phone.sentTo("Ana").subList(1, 4);
        assertThat(parts.get(2)).startsWith("(3/3) Platform");
        assertThat(String.join("", parts).replaceAll("\\(\\d/3\\)", "").strip()).isEqualTo(answer);
    }

    @Test
    void anAnswerLikeTheOneBeforeIsNotTakenForSent() {
        write("What is new?");
        var broken = new AtomicBoolean();
        harness.orchestrator.beforeCall = tool -> {
            if (tool.equals("type_text") && !broken.getAndSet(true)) {
                throw new IllegalStateException();
            }
        };

        write("And now?");

        assertThat(harness.phone.sentTo("Ana")).containsExactly(GREETING, "Done it", "Done it");
    }

    @Test
    void stopCancelsAWaitingTaskAndThoseJustBeforeIt() {
        harness.play(act("ask_owner", Map.of("question", "Which size?")), end("DONE", "Done it"));
        write("Get me a coffee");

        harness.phone.receive("Ana", "And a bun");
        harness.phone.receive("Ana", "Stop!");
        write("What is new?");

        assertThat(tasks()).containsExactly("Get me a coffee", "What is new?");
        assertThat(harness.openRuns()).isEmpty();
        assertThat(harness.phone.sentTo("Ana")).contains("Nothing is running now. Cancelled: Get me a coffee");
    }

    @Test
    void stopInABannerEndsTheRunningTaskWhileTheModelThinks() {
        Policy presses = Policy.playing(OPEN_PAD, press("A"), press("B"), press("C"), end("DONE", "Done it"));
        harness.policy = seen -> {
            switch (harness.model.seen().size()) {
                case 2 -> harness.orchestrator.showBanner("Stranger", "stop");
                case 4 -> {
                    harness.orchestrator.showBanner("Ana", "stop");
                    await().until(() -> harness.sessions().get(0).ending().isPresent());
                }
                default -> {}
            }
            return presses.choose(seen);
        };

        write("Press them all");

        assertThat(harness.phone.pressed()).containsExactly("A", "B");
        assertThat(tasks()).containsExactly("Press them all");
        assertThat(harness.phone.sentTo("Ana")).containsExactly(GREETING, "Nothing is running now.");
    }

    @Test
    void messagesAtAnyMomentAreEachHandledOnceAndAnsweredOnce() {
        var chance = new Random(1);
        List<String> written = new CopyOnWriteArrayList<>();
        Runnable writeOne = () -> {
            synchronized (written) {
                if (written.size() < seededMessages()) {
                    written.add(chance.ints(10, 'a', 'z' + 1)
                            .mapToObj(Character::toString)
                            .collect(joining()));
                    harness.phone.receive("Ana", Iterables.getLast(written));
                    harness.orchestrator.alert();
                }
            }
        };
        harness.policy =
                seen -> end("DONE", "Did " + seen.text().replaceFirst("(?s).*camera read it: \"(\\w+).*", "$1"));
        harness.orchestrator.beforeCall = tool -> {
            if (chance.nextInt(25) == 0) {
                writeOne.run();
            }
        };

        while (written.size() < seededMessages()) {
            writeOne.run();
            int calls = harness.phone.calls().size() + chance.nextInt(40);
            await().pollInterval(Duration.ofMillis(1)).until(() -> {
                harness.agent().tick();
                return harness.phone.calls().size() >= calls
                        || harness.agent().doing().isEmpty();
            });
            if (chance.nextInt(4) == 0) {
                harness.start();
            }
            harness.advance(Duration.ofMinutes(1));
        }
        harness.until(() -> {
            harness.advance(Duration.ofMinutes(1));
            return harness.openRuns().isEmpty()
                    && !harness.dependencies().mailbox().needsPoll();
        });

        List<String> handled = harness.database()
                .withHandle(handle -> handle.select("SELECT task FROM run ORDER BY rowid")
                        .mapTo(String.class)
                        .list());
        assertThat(handled.stream().flatMap(String::lines)).containsExactlyElementsOf(written);
        assertThat(harness.phone.sentTo("Ana").stream().skip(1))
                .containsExactlyInAnyOrderElementsOf(Lists.transform(handled, task -> "Did " + task.substring(0, 10)));
    }

    private void write(String text) {
        long alerts = harness.dependencies().mailbox().alerts();
        harness.phone.receive("Ana", text);
        harness.orchestrator.alert();
        harness.until(() -> harness.dependencies().mailbox().alerts() > alerts);
        untilThreadIsRead();
    }

    private void untilThreadIsRead() {
        BooleanSupplier quiet = () -> !harness.dependencies().mailbox().needsPoll()
                && harness.openRuns().stream()
                        .allMatch(run -> run.due()
                                .orElseThrow()
                                .isAfter(harness.dependencies().clock().instant()));
        // Twice, since a session's end and a poll each make work for the other.
        harness.until(() -> quiet.getAsBoolean() && harness.agent().doing().isEmpty() && quiet.getAsBoolean());
    }

    private List<String> tasks() {
        return harness.sessions().stream().map(SessionRecord::task).toList();
    }
}
