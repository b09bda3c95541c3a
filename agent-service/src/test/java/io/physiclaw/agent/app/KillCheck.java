package io.physiclaw.agent.app;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.act;
import static io.physiclaw.agent.harness.Moves.end;
import static io.physiclaw.agent.harness.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Iterables;
import io.physiclaw.agent.database.Database;
import io.physiclaw.agent.harness.StandInOrchestrator;
import io.physiclaw.agent.job.Author;
import io.physiclaw.agent.job.Schedule;
import io.physiclaw.agent.job.TaskQueue;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.session.AgentKnowledge;
import io.physiclaw.common.Supervision;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Kills the packaged service again and again while it works through jobs that press three keys and save a fact. */
@Tag("slow")
class KillCheck {
    private static final int KILLS = 20;
    private static final Duration TIMEOUT = Duration.ofMinutes(3);
    private static final List<String> KEYS = List.of("A", "B", "C");
    private static final Pattern TASK = Pattern.compile("It says: \"(.*)\"");

    private final Random random = new Random(Long.getLong("seed", 1));
    private final AtomicInteger pointsToKill = new AtomicInteger();
    private final List<String> tasks = new ArrayList<>();
    private final List<String> untold = new CopyOnWriteArrayList<>();
    private final StandInOrchestrator orchestrator = new StandInOrchestrator();
    private final MockProvider model = new MockProvider(Vendor.LLAMA_CPP, this::pressAndRemember);
    private volatile Process agent;
    private volatile int delayMicros;

    @TempDir
    Path home;

    KillCheck() throws IOException {}

    @AfterEach
    void leaveNothing() {
        kill();
        orchestrator.close();
        model.close();
    }

    @Test
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    void noJobOrMemoryIsLostAndNoTouchIsRepeated() throws Exception {
        Jdbi database = Database.open(home);
        Clock clock = Clock.system(ZoneId.systemDefault());
        AgentKnowledge knowledge =
                AgentKnowledge.open(new LiveSettings(Map.of(Home.ROOT_VARIABLE, home.toString())), database, clock);
        var taskQueue = new TaskQueue(database, clock, missed -> {});
        orchestrator.beforeCall = tool -> passPoint();
        orchestrator.afterCall = tool -> passPoint();

        for (int kill = 0; kill < KILLS; kill++) {
            while (taskQueue.open().size() < 3) {
                String id = "job-" + tasks.size();
                tasks.add("Do " + id + ".");
                knowledge
                        .jobs()
                        .add(
                                id,
                                Author.OWNER,
                                Iterables.getLast(tasks),
                                Schedule.parse("0 0 29 2 *"),
                                Optional.empty());
                knowledge.jobs().runNow(id);
            }
            pointsToKill.set(1 + random.nextInt(24));
            // A delay puts the kill between the points, in the agent's own writes.
            delayMicros = random.nextBoolean() ? 0 : random.nextInt(30_000);
            start();
            await().atMost(TIMEOUT).until(() -> !agent.isAlive());
            assertThat(pointsToKill.get()).as("It died only when killed").isNotPositive();
        }
        start();
        await().atMost(TIMEOUT).until(() -> taskQueue.open().isEmpty());

        String memory = Files.readString(home.resolve("memory/memory.md"));
        assertThat(tasks).allSatisfy(task -> {
            assertThat(orchestrator.phone.pressedFor(task)).isEqualTo(KEYS);
            assertThat(memory).contains("Finished: " + task);
        });
        assertThat(knowledge.jobs().list())
                .hasSameSizeAs(tasks)
                .allMatch(job -> knowledge.jobs().latestRun(job).orElseThrow().state() == TaskRun.State.DONE);
        assertThat(untold).isEmpty();
        assertThat(model.rejections()).isEmpty();
        assertThat(model.seen())
                .anyMatch(seen -> seen.news().contains("already did this"))
                .anyMatch(seen -> seen.news().contains("may already have done this"));
    }

    /** It starts every task from the top whatever it is told, and checks the screen only when it is refused. */
    private Move pressAndRemember(Seen seen) {
        passPoint();
        String task =
                TASK.matcher(seen.text()).results().findFirst().orElseThrow().group(1);
        List<Call> calls = seen.calls();
        if (calls.isEmpty()) {
            orchestrator.phone.pressedFor(task).stream()
                    .filter(key -> !seen.text().contains("on \"%s\"".formatted(key)))
                    .forEach(key -> untold.add(task + key));
            return OPEN_PAD;
        }
        Call last = Iterables.getLast(calls);
        String key = last.json().path("text").asText();
        if (last.name().equals("save_memory")) {
            return end("DONE", "Pressed");
        }
        if (seen.news().contains("cut short")
                && !seen.row("Pressed").orElseThrow().label().contains(key)) {
            return press(key);
        }
        int next = KEYS.indexOf(key) + 1;
        return next < KEYS.size() ? press(KEYS.get(next)) : act("save_memory", Map.of("text", "Finished: " + task));
    }

    private void passPoint() {
        if (pointsToKill.decrementAndGet() != 0) {
            return;
        }
        if (delayMicros == 0) {
            kill();
        } else {
            CompletableFuture.delayedExecutor(delayMicros, TimeUnit.MICROSECONDS)
                    .execute(this::kill);
        }
    }

    private void kill() {
        agent.destroyForcibly().onExit().join();
    }

    private void start() throws IOException {
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-D" + Supervision.PROPERTY + "=true",
                "-jar",
                "target/quarkus-app/quarkus-run.jar");
        builder.environment().putAll(model.variables());
        builder.environment().put(Home.ROOT_VARIABLE, home.toString());
        builder.environment().put(Settings.variableFor("server.grpc_address"), orchestrator.address());
        builder.environment().put(Settings.variableFor("agent.address"), Loopback.HOST + ":" + Loopback.freePort());
        agent = builder.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(new File("target/killed-agents.log")))
                .start();
    }
}
