package io.physiclaw.agent.trigger;

import static io.physiclaw.agent.bench.Moves.OPEN_PAD;
import static io.physiclaw.agent.bench.Moves.act;
import static io.physiclaw.agent.bench.Moves.end;
import static io.physiclaw.agent.bench.Moves.press;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.physiclaw.agent.bench.BenchTest;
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

class OwnersThreadTest extends BenchTest {
    private static final String GREETING = "Ready. Please resend.";

    int seededMessages() {
        return 20;
    }

    @BeforeEach
    void readTheThreadForTheFirstTime() {
        bench.phone.receive("Stranger", "Hello");
        bench.phone.receive("Ana", "An order from last year");
        bench.set("owner.chat_app", "Chat").set("owner.chat_name", "Ana").start();
        untilThreadIsRead();
        bench.until(bench.orchestrator::isWatched);
    }

    @Test
    void eachOfTheOwnersMessagesIsObeyedOnceAndNothingElseIs() {
        bench.phone.receive("Stranger", "Ana");
        write("K7M3XAPE");
        assertThat(bench.model.seen()).isEmpty();

        write("What is new?");
        write("What is new?");
        bench.start();
        untilThreadIsRead();

        assertThat(tasks()).containsExactly("What is new?", "What is new?");
        assertThat(bench.phone.sentTo("Ana")).containsExactly(GREETING, "Done it", "Done it");
        assertThat(bench.phone.sentTo("Stranger")).isEmpty();
        assertThat(bench.lastRequest().text()).doesNotContain("K7M3XAPE");
        assertThat(bench.phone.calls()).endsWith("go_back", "home_screen");
    }

    @Test
    void moreMessagesThanAScreenHoldsAreAllRead() {
        List<String> items = List.of(
                "apples bread cheese dates eggs flour grapes honey ice jam kale limes milk nuts oats".split(" ", -1));
        items.forEach(item -> bench.phone.receive("Ana", item));
        write("Buy these");

        assertThat(tasks()).containsExactly(String.join("\n", items) + "\nBuy these");
    }

    @Test
    void aMessageDuringASessionIsHandledAfterIt() {
        bench.policy = seen -> {
            if (bench.model.seen().size() == 1) {
                bench.phone.receive("Ana", "And this");
            }
            return end("DONE", "Done it");
        };

        bench.run("From the terminal");
        untilThreadIsRead();

        assertThat(tasks()).containsExactly("From the terminal", "And this");
        assertThat(bench.phone.sentTo("Ana")).containsExactly(GREETING, "Done it");
    }

    @Test
    void aMessageInQuietHoursIsHandledAfterThem() {
        bench.set("owner.quiet_hours", "19:30-07:00").start().until(bench.orchestrator::isWatched);
        bench.phone.receive("Ana", "In the night");
        bench.orchestrator.alert();
        bench.addJob("nightly", "A job", Optional.empty());
        bench.untilSessions(1);
        bench.start().run("From the terminal");
        assertThat(tasks()).containsExactly("A job", "From the terminal");

        bench.advance(Duration.ofHours(11));
        untilThreadIsRead();

        assertThat(tasks()).endsWith("In the night");
        assertThat(bench.phone.sentTo("Ana")).hasSize(3);
    }

    @Test
    void anAnswerWakesTheTaskThatAsked() {
        bench.play(act("ask_owner", Map.of("question", "Which size?")), end("DONE", "A large one it is"));
        write("Get me a coffee");
        bench.advance(Duration.ofHours(1));
        write("Large");

        assertThat(tasks()).containsExactly("Get me a coffee", "Get me a coffee");
        assertThat(bench.lastRequest().text()).contains("the owner then wrote: \"Large\"");
        assertThat(bench.phone.sentTo("Ana")).containsExactly(GREETING, "Which size?", "A large one it is");
    }

    @Test
    void theMessageThatBeginsAThreadCounts() {
        bench.set("owner.chat_name", "Bo").start().untilNotice("No thread has that title");

        bench.phone.receive("Bo", "My first task");
        bench.orchestrator.alert();
        bench.untilSessions(1);

        assertThat(tasks()).containsExactly("My first task");
    }

    @Test
    void aMessageFromBeforeAQuestionIsNotItsAnswer() {
        bench.policy = seen -> {
            if (bench.model.seen().size() > 1) {
                return end("IDLE", "Nothing");
            }
            bench.phone.receive("Ana", "Yes, and water the plants");
            return act("ask_owner", Map.of("question", "Shall I delete them all?"));
        };

        write("Tidy my photos");

        assertThat(tasks()).containsExactly("Tidy my photos", "Yes, and water the plants");
        assertThat(bench.openRuns()).hasSize(1);
    }

    @Test
    void anAnswerThatBreaksOffAtAnyPointArrivesOnce() {
        List<String> answers = List.of("Never typed", "Left as a draft", "Sent but unseen");
        for (String answer : answers) {
            var broken = new AtomicBoolean();
            Consumer<String> breakOnce = tool -> {
                boolean due = answer.equals(answers.get(2))
                        ? bench.phone.sentTo("Ana").contains(answer)
                        : tool.equals("type_text");
                if (due && !broken.getAndSet(true)) {
                    throw new IllegalStateException();
                }
            };
            bench.orchestrator.beforeCall = answer.equals(answers.get(0)) ? breakOnce : tool -> {};
            bench.orchestrator.afterCall = breakOnce;

            bench.dependencies().mailbox().post(answer);
            untilThreadIsRead();
            assertThat(broken).isTrue();
        }

        assertThat(bench.phone.sentTo("Ana")).startsWith(GREETING).hasSize(4).containsSequence(answers);
    }

    @Test
    void halfAnAnswerIsNotRunTogetherWithTheWhole() {
        bench.phone.leaveDraft("One alarm is on: 08:");

        bench.dependencies().mailbox().post("One alarm is on: 08:45.");
        untilThreadIsRead();

        assertThat(bench.phone.sentTo("Ana"))
                .endsWith("One alarm is on: 08:45.")
                .doesNotContain("One alarm is on: 08:");
    }

    @Test
    void aMessageThatComesAsTheThreadIsLeftIsRead() {
        var written = new AtomicBoolean();
        bench.orchestrator.beforeCall = tool -> {
            if (tool.equals("go_back") && !written.getAndSet(true)) {
                bench.phone.receive("Ana", "Just in time");
            }
        };

        write("K7M3XAPE");

        assertThat(tasks()).containsExactly("Just in time");
    }

    @Test
    void anAnswerToAJobsQuestionIsTheOwnersWord() {
        bench.play(act("ask_owner", Map.of("question", "When again?")), end("IDLE", "Nothing"));
        bench.addJob("asks", "A job", Optional.empty());
        bench.untilSessions(1);
        untilThreadIsRead();
        assertThat(bench.lastRequest().tools()).doesNotContain("create_job");

        write("Every day at seven");

        assertThat(bench.lastRequest().tools()).contains("create_job");
    }

    @Test
    void aLongAnswerArrivesWholeInParts() {
        String answer = "Platform 12 has a train at 08:45. ".repeat(20).strip();

        bench.dependencies().mailbox().post(answer);
        untilThreadIsRead();

        List<String> parts = bench.phone.sentTo("Ana").subList(1, 4);
        assertThat(parts.get(2)).startsWith("(3/3) Platform");
        assertThat(String.join("", parts).replaceAll("\\(\\d/3\\)", "").strip()).isEqualTo(answer);
    }

    @Test
    void anAnswerLikeTheOneBeforeIsNotTakenForSent() {
        write("What is new?");
        var broken = new AtomicBoolean();
        bench.orchestrator.beforeCall = tool -> {
            if (tool.equals("type_text") && !broken.getAndSet(true)) {
                throw new IllegalStateException();
            }
        };

        write("And now?");

        assertThat(bench.phone.sentTo("Ana")).containsExactly(GREETING, "Done it", "Done it");
    }

    @Test
    void stopCancelsAWaitingTaskAndThoseJustBeforeIt() {
        bench.play(act("ask_owner", Map.of("question", "Which size?")), end("DONE", "Done it"));
        write("Get me a coffee");

        bench.phone.receive("Ana", "And a bun");
        bench.phone.receive("Ana", "Stop!");
        write("What is new?");

        assertThat(tasks()).containsExactly("Get me a coffee", "What is new?");
        assertThat(bench.openRuns()).isEmpty();
        assertThat(bench.phone.sentTo("Ana")).contains("Nothing is running now. Cancelled: Get me a coffee");
    }

    @Test
    void stopInABannerEndsTheRunningTaskWhileTheModelThinks() {
        Policy presses = Policy.playing(OPEN_PAD, press("A"), press("B"), press("C"), end("DONE", "Done it"));
        bench.policy = seen -> {
            switch (bench.model.seen().size()) {
                case 2 -> bench.orchestrator.showBanner("Stranger", "stop");
                case 4 -> {
                    bench.orchestrator.showBanner("Ana", "stop");
                    await().until(() -> bench.sessions().get(0).ending().isPresent());
                }
                default -> {}
            }
            return presses.choose(seen);
        };

        write("Press them all");

        assertThat(bench.phone.pressed()).containsExactly("A", "B");
        assertThat(tasks()).containsExactly("Press them all");
        assertThat(bench.phone.sentTo("Ana")).containsExactly(GREETING, "Nothing is running now.");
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
                    bench.phone.receive("Ana", Iterables.getLast(written));
                    bench.orchestrator.alert();
                }
            }
        };
        bench.policy = seen -> end("DONE", "Did " + seen.text().replaceFirst("(?s).*camera read it: \"(\\w+).*", "$1"));
        bench.orchestrator.beforeCall = tool -> {
            if (chance.nextInt(25) == 0) {
                writeOne.run();
            }
        };

        while (written.size() < seededMessages()) {
            writeOne.run();
            int calls = bench.phone.calls().size() + chance.nextInt(40);
            await().pollInterval(Duration.ofMillis(1)).until(() -> {
                bench.agent().tick();
                return bench.phone.calls().size() >= calls
                        || bench.agent().doing().isEmpty();
            });
            if (chance.nextInt(4) == 0) {
                bench.start();
            }
            bench.advance(Duration.ofMinutes(1));
        }
        bench.until(() -> {
            bench.advance(Duration.ofMinutes(1));
            return bench.openRuns().isEmpty() && !bench.dependencies().mailbox().needsPoll();
        });

        List<String> handled = bench.database()
                .withHandle(handle -> handle.select("SELECT task FROM run ORDER BY rowid")
                        .mapTo(String.class)
                        .list());
        assertThat(handled.stream().flatMap(String::lines)).containsExactlyElementsOf(written);
        assertThat(bench.phone.sentTo("Ana").stream().skip(1))
                .containsExactlyInAnyOrderElementsOf(Lists.transform(handled, task -> "Did " + task.substring(0, 10)));
    }

    private void write(String text) {
        long alerts = bench.dependencies().mailbox().alerts();
        bench.phone.receive("Ana", text);
        bench.orchestrator.alert();
        bench.until(() -> bench.dependencies().mailbox().alerts() > alerts);
        untilThreadIsRead();
    }

    private void untilThreadIsRead() {
        BooleanSupplier quiet = () -> !bench.dependencies().mailbox().needsPoll()
                && bench.openRuns().stream()
                        .allMatch(run -> run.due()
                                .orElseThrow()
                                .isAfter(bench.dependencies().clock().instant()));
        // Twice, since a session's end and a visit each make work for the other.
        bench.until(() -> quiet.getAsBoolean() && bench.agent().doing().isEmpty() && quiet.getAsBoolean());
    }

    private List<String> tasks() {
        return bench.sessions().stream().map(SessionRecord::task).toList();
    }
}
