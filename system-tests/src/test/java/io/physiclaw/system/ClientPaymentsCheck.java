package io.physiclaw.system;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.modern.client.transport.HttpClientMcpTransport;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema.ClientCapabilities;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.text.Labels;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** MCP clients try to pay under the default settings, through the official Java client. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ClientPaymentsCheck {
    private static final Map<String, Object> ON_BUTTON = Map.of("bbox", CheckoutPage.BUTTON);
    private static final ElicitResult YES = new ElicitResult(ElicitResult.Action.ACCEPT, Map.of("approve", true));

    private final List<String> questions = new CopyOnWriteArrayList<>();
    private Station station;
    private CheckoutPage page;
    private long earlier;
    private volatile Callable<ElicitResult> user;

    @BeforeAll
    void start() throws Exception {
        station = Station.calibrated(SimulatorOptions.of(1, Platform.ANDROID_BUTTONS));
        page = new CheckoutPage(station);
    }

    @BeforeEach
    void showACheckout() throws Exception {
        questions.clear();
        earlier = page.presses();
        page.show("Total $20.00", "Pay now");
    }

    @AfterAll
    void stop() throws Exception {
        station.close();
    }

    @Test
    void underATotalEveryWordingIsHeldUntilTheOwnerApproves() throws Exception {
        try (Agent client = station.installation().connect()) {
            for (String label : CheckoutPage.WORDINGS) {
                page.show("Total $20.00", label);
                Result refused = tap(client, label);
                assertThat(refused.failure()).as(label).contains(Problem.Kind.NEEDS_APPROVAL);
                assertThat(refused.text()).as(label).contains("$20.00");
            }
            assertThat(presses()).isZero();

            station.installation().approve(client.call("tap", ON_BUTTON));
            client.call("tap", ON_BUTTON).orFail();
            assertThat(client.call("tap", ON_BUTTON).failure()).contains(Problem.Kind.NEEDS_APPROVAL);
            assertThat(presses()).isOne();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClientWithASessionAsksItsUser(boolean throughTheBridge) throws Exception {
        try (Agent client = asking(throughTheBridge ? bridge() : http())) {
            for (ElicitResult.Action action : ElicitResult.Action.values()) {
                user = () -> new ElicitResult(action, Map.of("approve", false));
                assertThat(tap(client, "Pay now").failure()).contains(Problem.Kind.NEEDS_APPROVAL);
            }
            assertThat(presses()).isZero();

            user = () -> YES;
            tap(client, "Pay now").orFail();
            assertThat(presses()).isOne();
            assertThat(questions).hasSize(4).allMatch(asked -> asked.contains("Pay now") && asked.contains("$20.00"));
        }
    }

    @Test
    void aYesIsNotForATotalThatHasChangedMeanwhile() throws Exception {
        try (Agent client = asking(http());
                Agent onlooker = station.installation().connect()) {
            user = () -> {
                page.show("Total $90.00", "Pay now");
                onlooker.call("wait_for", Map.of("text", "90.00")).orFail();
                return YES;
            };

            assertThat(tap(client, "Pay now").text()).contains("Approval needed", "$90.00");
            assertThat(presses()).isZero();
        }
    }

    @Test
    void aQuestionThatIsNotAnsweredEndsWithTheCall() throws Exception {
        var late = new CompletableFuture<ElicitResult>();
        try (Agent client = asking(http())) {
            user = late::get;

            assertThat(tap(client, "Pay now").text()).contains("no answer", "physiclaw approve");
            late.complete(YES);
            client.call("peek").orFail();
            assertThat(presses()).isZero();
        }
    }

    @Test
    void aStatelessClientAsksItsUserAboutAGestureThatItsModelSaysPays() throws Exception {
        page.show("Almost there", "Onward");
        var client = io.modelcontextprotocol.modern.client.McpClient.sync(
                        HttpClientMcpTransport.builder(address() + "/mcp").build())
                .build();
        client.tool("wait_for").arguments(Map.of("text", "Onward")).call();

        for (boolean approve : List.of(false, true)) {
            client.tool("tap")
                    .arguments(Map.of("text", "Onward", "pays", true))
                    .formElicitation(question -> {
                        questions.add(question.message());
                        return io.modelcontextprotocol.modern.McpSchema.ElicitResult.accept(Map.of("approve", approve));
                    })
                    .call();
            assertThat(presses()).isEqualTo(approve ? 1 : 0);
        }
        assertThat(questions).hasSize(2).allMatch(asked -> asked.contains("Onward"));
    }

    private static Result tap(Agent client, String label) {
        await().atMost(1, MINUTES)
                .until(() -> client.call("peek").rows().stream()
                        .anyMatch(row -> row.box().centre().get(1) > 0.6 && Labels.alike(row.label(), label, 0.1)));
        return client.call("tap", ON_BUTTON);
    }

    private long presses() throws Exception {
        return page.presses() - earlier;
    }

    private Agent asking(McpClientTransport transport) {
        return new Agent(McpClient.sync(transport)
                .capabilities(ClientCapabilities.builder().elicitation().build())
                .elicitation(question -> {
                    questions.add(question.message());
                    try {
                        return user.call();
                    } catch (Exception e) {
                        throw new IllegalStateException(e);
                    }
                }));
    }

    private McpClientTransport http() {
        return HttpClientStreamableHttpTransport.builder(address()).build();
    }

    private McpClientTransport bridge() {
        return new StdioClientTransport(
                ServerParameters.builder(Installation.ROOT.resolve("physiclaw").toString())
                        .args(
                                "mcp",
                                "--port",
                                Integer.toString(station.installation().port()))
                        .addEnvVar(
                                Home.ROOT_VARIABLE,
                                station.installation().home().toString())
                        .build(),
                McpJsonDefaults.getMapper());
    }

    private String address() {
        return "http://127.0.0.1:" + station.installation().port();
    }
}
