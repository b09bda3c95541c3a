package io.physiclaw.agent.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Iterables;
import com.sun.net.httpserver.HttpServer;
import io.grpc.ManagedChannel;
import io.physiclaw.agent.chat.Mailbox;
import io.physiclaw.agent.database.Database;
import io.physiclaw.agent.job.Author;
import io.physiclaw.agent.job.Jobs;
import io.physiclaw.agent.job.Schedule;
import io.physiclaw.agent.job.TaskQueue;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.SessionStores;
import io.physiclaw.agent.loop.ModelDrivers;
import io.physiclaw.agent.macro.MacroCall;
import io.physiclaw.agent.phone.OrchestratorClient;
import io.physiclaw.agent.session.AgentKnowledge;
import io.physiclaw.agent.session.Session;
import io.physiclaw.agent.trigger.Agent;
import io.physiclaw.agent.trigger.TerminalWaiter;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Policy;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jdbi.v3.core.Jdbi;

/** Runs the agent without Quarkus, between a stand-in orchestrator and a provider's mock, on a clock that can be advanced. */
public final class AgentHarness implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    public final StandInOrchestrator orchestrator = new StandInOrchestrator();
    public final StandInPhone phone = orchestrator.phone;
    public final MockProvider model;
    public final List<String> notices = new CopyOnWriteArrayList<>();
    public volatile Policy policy = seen -> Moves.end("DONE", "Done it");

    private final Map<String, String> environment;
    private final HttpServer webhook = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Jdbi database;
    private volatile Instant now = Instant.parse("2027-03-01T12:00:00Z");
    private Session.Dependencies dependencies;
    private ManagedChannel channel;
    private Agent agent;

    public AgentHarness(Path home, Vendor vendor) throws IOException {
        model = new MockProvider(vendor, seen -> policy.choose(seen));
        environment = model.variables();
        environment.put(Home.ROOT_VARIABLE, home.toString());
        webhook.createContext("/", exchange -> {
            try (exchange) {
                notices.add(URLDecoder.decode(exchange.getRequestURI().getRawQuery(), UTF_8) + " | "
                        + new String(exchange.getRequestBody().readAllBytes(), UTF_8));
                exchange.sendResponseHeaders(200, -1);
            }
        });
        webhook.start();
        set(
                "owner.webhook",
                "http://%s:%d/topic"
                        .formatted(Loopback.HOST, webhook.getAddress().getPort()));
        set("owner.time_zone", "Asia/Shanghai");
        set("server.grpc_address", orchestrator.address());
        set("engine.retry_backoff_seconds", 0);
        database = Database.open(home);
    }

    /** It counts from the next start. */
    public AgentHarness set(String key, Object value) {
        environment.put(Settings.variableFor(key), value.toString());
        return this;
    }

    /** Or starts again. */
    public AgentHarness start() {
        stop();
        var settings = new LiveSettings(environment);
        Clock clock = settings.clock(() -> now);
        dependencies = new Session.Dependencies(
                settings,
                SessionStores.open(database, settings, clock),
                AgentKnowledge.open(settings, database, clock),
                new Mailbox(database),
                () -> ModelDrivers.open(settings.requireValid(), clock),
                clock);
        channel = Channels.open(
                settings.get().server().grpcAddress(),
                Credential.of(Credential.Link.TOOLS, settings.get().home().state()));
        agent = new Agent(database, dependencies, new OrchestratorClient(channel));
        agent.start();
        return this;
    }

    public Jdbi database() {
        return database;
    }

    public Agent agent() {
        return agent;
    }

    public Session.Dependencies dependencies() {
        return dependencies;
    }

    public void play(Move... moves) {
        policy = Policy.playing(moves);
    }

    public SessionRecord run(String task) {
        return agent.run(task, Optional.empty(), new TerminalWaiter((session, turn) -> {}, text -> {}));
    }

    public SessionEnding endingOf(String task) {
        return run(task).ending().orElseThrow();
    }

    /** Due at once. */
    public void addJob(String id, String task, Optional<MacroCall> macro) {
        Jobs jobs = dependencies.knowledge().jobs();
        jobs.add(id, Author.OWNER, task, Schedule.parse("0 0 1 1 *"), macro);
        jobs.runNow(id);
    }

    public void advance(Duration time) {
        now = now.plus(time);
    }

    public List<SessionRecord> sessions() {
        return dependencies.stores().journal().latest(100);
    }

    public List<TaskRun> openRuns() {
        return new TaskQueue(database, dependencies.clock(), missed -> {}).open();
    }

    public Seen lastRequest() {
        return Iterables.getLast(model.seen());
    }

    /** Keeps the agent ticking meanwhile. */
    public void until(Callable<Boolean> condition) {
        await().atMost(TIMEOUT).pollInterval(Duration.ofMillis(10)).until(() -> {
            agent.tick();
            return condition.call() && !orchestrator.isHeld();
        });
    }

    public void untilSessions(int count) {
        until(() -> sessions().stream()
                        .filter(session -> session.ending().isPresent())
                        .count()
                >= count);
    }

    public void untilNotice(String words) {
        until(() -> notices.stream().anyMatch(notice -> notice.contains(words)));
    }

    @Override
    public void close() {
        stop();
        orchestrator.close();
        webhook.stop(0);
        model.close();
        assertThat(model.rejections()).isEmpty();
    }

    private void stop() {
        if (agent != null) {
            agent.close();
            channel.shutdownNow();
            await().atMost(TIMEOUT).pollInterval(Duration.ofMillis(10)).until(() -> !orchestrator.isWatched());
        }
    }
}
