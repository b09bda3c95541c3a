package io.physiclaw.agent.claude;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import io.physiclaw.agent.claude.ClaudeAssignment.Answer;
import io.physiclaw.agent.claude.ClaudeCode.Ending;
import io.physiclaw.agent.harness.AgentHarness;
import io.physiclaw.agent.harness.Moves;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.provider.Chat;
import io.physiclaw.agent.provider.ModelFailure;
import io.physiclaw.agent.provider.ModelFailure.Reason;
import io.physiclaw.agent.provider.Usage;
import io.physiclaw.agent.trial.ModelTrial;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.Fault;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Policy;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Tokens;
import io.physiclaw.mocks.Vendor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With {@code -Dtest.claude=PATH}, the real command takes the stand-in's place, and talks to the same mock. */
class ClaudeCodeTest {
    private static final Optional<String> REAL = Optional.ofNullable(System.getProperty("test.claude"));
    private static final String PREFIX = REAL.isPresent() ? "mcp__physiclaw__" : "";

    @TempDir
    Path folder;

    @AutoClose
    private final MockProvider mock = new MockProvider(Vendor.CLAUDE_CODE, ClaudeCodeTest::peekThenTap);

    private final List<String> calls = new CopyOnWriteArrayList<>();
    private final List<Usage> spent = new CopyOnWriteArrayList<>();
    private ClaudeAssignment.Handler handler = (call, reply) -> answer(call);
    private ClaudeAssignment.Listener listener = spent::add;
    private Instant deadline = Instant.now().plusSeconds(120);
    private String task = "Set an alarm.";

    @Test
    void runsTheToolsUntilTheLastAnswer() throws IOException {
        task = "/clear 闹钟 @" + Files.writeString(folder.resolve("private"), "not for the model");
        mock.failNext(Fault.OVERLOAD);
        List<String> commandLines = new ArrayList<>();
        handler = (call, reply) -> {
            children()
                    .forEach(
                            child -> commandLines.add(child.info().commandLine().orElse("")));
            return answer(call);
        };

        assertThat(engine().run(assignment())).isEqualTo(Ending.CLOSED);

        assertThat(mock.rejections()).isEmpty();
        assertThat(calls).containsExactly("peek {}", "tap {\"bbox\":[0.1,0.2,0.3,0.4]}");
        Seen second = mock.seen().get(2);
        assertThat(second.system()).contains("Operate the phone.");
        assertThat(second.text()).contains(task).doesNotContain("not for the model");
        assertThat(second.tools()).containsExactly(PREFIX + "note", PREFIX + "peek", PREFIX + "tap");
        assertThat(second.pictures()).isOne();
        Tokens first = mock.bill().get(0);
        assertThat(spent.get(0).plus(spent.get(1))).isEqualTo(new Usage(first.input(), 0, first.output()));
        assertThat(commandLines).isNotEmpty().noneMatch(line -> line.matches(".*(Bearer|Operate the|/clear).*"));
        assertThat(children()).isEmpty();
    }

    @Test
    void theListenerCanStopIt() {
        listener = usage -> false;

        Path command = script("""
                echo '{"type":"assistant","message":{"id":"m","usage":{"input_tokens":9}}}'
                exec sleep 600
                """);
        assertThat(engine(command).run(assignment())).isEqualTo(Ending.STOPPED);
        assertThat(children()).isEmpty();
    }

    @ParameterizedTest
    @EnabledIfSystemProperty(named = "test.claude", matches = ".+")
    @CsvSource({"OVERFLOW, OVERFLOW", "NO_CREDIT, INCURABLE", "GARBAGE, GAVE_UP", "FILTERED, FILTERED"})
    void aFailureHasItsReason(Fault fault, Reason reason) {
        mock.failNext(Collections.nCopies(20, fault).toArray(Fault[]::new));

        assertThat(failure(engine()).reason()).isEqualTo(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exec sleep 600                                                           | said nothing
            echo 'error: unknown option' >&2; exit 1                                 | unknown option
            echo '{"type":"system","subtype":"init","tools":["Bash"]}'; exec sleep 600 | tools of its own ("Bash")
            echo '{"type":"system","subtype":"init","tools":[]}'; exec sleep 600       | did not connect
            """)
    void aCommandThatMisbehavesIsEnded(String script, String words) throws IOException {
        String silence = words.equals("said nothing") ? "0.2" : "120";

        assertThat(failure(engine(script(script), "claude.timeout_seconds", silence)))
                .hasMessageContaining(words);
        assertThat(children()).isEmpty();
    }

    @Test
    void itEndsAtTheDeadlineOrWhenCancelledOrWhenTheModelStops() throws IOException {
        assertThat(engine(script("echo '{\"type\":\"result\",\"is_error\":false}'"))
                        .run(assignment()))
                .isEqualTo(Ending.NO_TOOL_CALL);

        ClaudeCode sleeper = engine(script("exec sleep 600"));
        deadline = Instant.now();
        assertThat(sleeper.run(assignment())).isEqualTo(Ending.OUT_OF_TIME);
        sleeper.cancel();
        assertThat(failure(sleeper).reason()).isEqualTo(Reason.CANCELLED);
        assertThat(children()).isEmpty();
    }

    @Test
    void aMissingCommandIsNamed() {
        assertThat(failure(engine(folder.resolve("none")))).hasMessageContaining("Install Claude Code");
    }

    @Test
    void onlyTheTokenOpensTheEndpointAndOnlyUntilTheEnd() throws Exception {
        var broker = new ClaudeCallBroker(assignment());
        try (var endpoint = new ToolEndpoint(Chat.TOOLS, broker)) {
            JsonNode server = endpoint.clientConfig().at("/mcpServers/physiclaw");
            String token = server.at("/headers/Authorization").asText();

            assertThat(peek(server, "Authorization", "Bearer guess")).isEqualTo(403);
            assertThat(peek(server, "Authorization", token, "Origin", "http://localhost"))
                    .isEqualTo(403);
            assertThat(calls).isEmpty();
            assertThat(peek(server, "Authorization", token)).isEqualTo(200);
            broker.close();
            peek(server, "Authorization", token);
            assertThat(calls).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource({"Prompt is too long, OVERFLOW", "Credit balance is too low, INCURABLE", "API Error: 529, GAVE_UP"})
    void aResultsWordsGiveTheReason(String words, Reason reason) {
        Path command = script("echo '{\"type\":\"result\",\"is_error\":true,\"result\":\"%s\"}'".formatted(words));

        assertThat(failure(engine(command)).reason()).isEqualTo(reason);
    }

    @Test
    void summarisingItsHistoryIsCounted() {
        engine(script("""
                echo '{"type":"system","subtype":"compact_boundary","compact_metadata":{"pre_tokens":900,"post_tokens":70}}'
                echo '{"type":"result","is_error":false}'
                """)).run(assignment());

        assertThat(spent).containsExactly(new Usage(900, 0, 70));
    }

    @Test
    void itMeetsTheSameGuardsAndBudgetAsAnyModel() throws IOException {
        Call note = Call.of("note", Map.of("summary", "Two at once"));
        Policy moves = Policy.playing(
                OPEN_PAD,
                Move.calling(Moves.tap("A")),
                Move.calling(note, Moves.tap("B"), note, Moves.tap("C")),
                press("Pay"),
                press("B"));
        try (var harness = new AgentHarness(folder, Vendor.CLAUDE_CODE)) {
            REAL.ifPresent(claude -> harness.set("claude.command", pointedAt(harness.model, claude, "")));
            harness.start().policy = seen -> Move.calling(moves.choose(seen).calls().stream()
                    .map(call -> new Call(PREFIX + call.name(), call.arguments()))
                    .toArray(Call[]::new));

            SessionRecord session = harness.run("Buy it");

            assertThat(session.ending().orElseThrow().approvalId()).isEqualTo("A1");
            assertThat(session.usage().output()).isPositive();
            assertThat(harness.phone.pressed()).containsExactly("B");
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "test.claude", matches = ".+")
    void theRealCommandsSummariesAreCounted() {
        Policy summarising = seen -> seen.news().contains("<summary>")
                ? Move.saying("<summary>Looked.</summary>")
                : Move.calling(Call.of(PREFIX + "peek"));
        try (var provider = new MockProvider(Vendor.CLAUDE_CODE, summarising)) {
            handler = (call, reply) -> new Answer(
                    "A row. ".repeat(4000),
                    Optional.empty(),
                    false,
                    provider.seen().size() > 12);

            engine(pointedAt(provider, REAL.orElseThrow(), "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE=5"))
                    .run(assignment());

            assertThat(provider.seen()).anyMatch(seen -> seen.news().contains("<summary>"));
            Usage counted = spent.stream().reduce(Usage.NONE, Usage::plus);
            assertThat(counted.freshInput() + counted.cachedInput())
                    .isGreaterThan(
                            provider.bill().stream().mapToLong(Tokens::input).sum() * 9 / 10);
        }
    }

    private static int peek(JsonNode server, String... headers) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(server.path("url").asText()))
                .headers(headers)
                .POST(HttpRequest.BodyPublishers.ofString(
                        "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/call\",\"params\":{\"name\":\"peek\"}}"));
        return HttpClient.newHttpClient()
                .send(request.build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    private static Move peekThenTap(Seen seen) {
        Call call = seen.row("闹钟").map(Seen.Row::tap).orElse(Call.of("peek"));
        return Move.calling(new Call(PREFIX + call.name(), call.arguments()));
    }

    private Answer answer(ToolExecutionRequest call) {
        calls.add(call.name() + " " + call.arguments());
        return new Answer(
                Chat.LISTING.formatted(1),
                Optional.of(ModelTrial.picture()),
                false,
                call.name().equals("tap"));
    }

    private ClaudeAssignment assignment() {
        return new ClaudeAssignment("Operate the phone.", task, Chat.TOOLS, handler, listener, deadline);
    }

    private ModelFailure failure(ClaudeCode engine) {
        return catchThrowableOfType(ModelFailure.class, () -> engine.run(assignment()));
    }

    private ClaudeCode engine() {
        return engine(REAL.map(claude -> pointedAt(mock, claude, ""))
                .orElse(Path.of(mock.settings().get("claude.command"))));
    }

    private ClaudeCode engine(Path command, String... settings) {
        String[] all = Stream.concat(Stream.of("claude.command", command.toString()), Stream.of(settings))
                .toArray(String[]::new);
        return new ClaudeCode(
                Chat.settings(mock, all),
                Map.of(
                        "PATH",
                        System.getenv("PATH"),
                        "ANTHROPIC_API_KEY",
                        "x",
                        "OPENAI_API_KEY",
                        "x",
                        "PHYSICLAW_HOME",
                        "x"));
    }

    private Path pointedAt(MockProvider provider, String claude, String variables) {
        return script(
                """
                export HOME='%s' ANTHROPIC_BASE_URL=%s ANTHROPIC_API_KEY=%s
                export CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 DISABLE_TELEMETRY=1 CLAUDE_CODE_MAX_RETRIES=2 %s
                exec '%s' "$@"
                """.formatted(folder, provider.baseUrl().replace("/v1", ""), MockProvider.KEY, variables, claude));
    }

    private Path script(String lines) {
        try {
            Path script = Files.writeString(Files.createTempFile(folder, "claude", ""), "#!/bin/sh\n" + lines);
            assertThat(script.toFile().setExecutable(true)).isTrue();
            return script;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<ProcessHandle> children() {
        return ProcessHandle.current().children().toList();
    }
}
