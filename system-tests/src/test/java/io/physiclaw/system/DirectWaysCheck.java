package io.physiclaw.system;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.protobuf.Empty;
import io.physiclaw.common.link.Credential;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.NtfyServer;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.proto.viewer.Action;
import io.physiclaw.proto.viewer.Screen;
import io.physiclaw.proto.viewer.ViewerGrpc;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Tasks that come by HTTP, a notification, a macro and the real ntfy server, which must be on the PATH. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DirectWaysCheck {
    private static final String TOPIC = "phone";

    private final Queue<Call> script = new ConcurrentLinkedQueue<>();
    private final MockProvider model = new MockProvider(Vendor.OPENAI, this::nextMove);
    private NtfyServer ntfy;
    private Station station;
    private Installation home;

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        ntfy = new NtfyServer(folder);
        home = new Installation().withModel(model);
        home.set("owner.webhook", ntfy.addressOf(TOPIC));
        home.set("owner.ntfy_token", ntfy.token());
        station = Station.calibrated(SimulatorOptions.of(1, Platform.ANDROID_BUTTONS), home);
    }

    @BeforeEach
    void forgetTheScript() {
        script.clear();
    }

    @AfterAll
    void stop() throws Exception {
        station.close();
        model.close();
        ntfy.close();
    }

    @Test
    @Order(1)
    void homeAutomationStartsATaskThatThenBecomesAMacro() throws Exception {
        String token =
                Files.readString(home.home().resolve("credentials/tasks")).strip();
        script.addAll(
                List.of(Call.of("open_app", Map.of("name", "Settings")), Call.of("tap", Map.of("text", "Bluetooth"))));

        assertThat(http("", "Open Bluetooth", "not-the-token").statusCode()).isEqualTo(401);
        await().atMost(1, MINUTES).until(() -> http("", " ", token).statusCode() == 400);
        assertThat(http("/nothing", "", token).statusCode()).isEqualTo(404);
        String id = new ObjectMapper()
                .readTree(http("", "Open Bluetooth & check 100%", token).body())
                .path("id")
                .asText();
        await().atMost(2, MINUTES).until(() -> http("/" + id, "", token).body().contains("\"done\""));
        assertThat(http("/" + id, "", token).body()).contains("All is well");
        assertThat(model.seen().get(0).text()).contains("Open Bluetooth & check 100%");

        int modelCalls = model.seen().size();
        home.run("macros", "save", "1", "--name", "bluetooth").outputOnExit(0);
        assertThat(home.run("macros", "check").outputOnExit(0)).contains("1 of 1");
        station.simulator().hands().goHome();
        assertThat(home.run("macros", "run", "bluetooth").outputOnExit(0)).contains("ran to its end");
        assertThat(model.seen()).hasSize(modelCalls);
    }

    @Test
    @Order(2)
    void aNotificationWakesItsJob() throws Exception {
        home.run("jobs", "add", "parcel", "notification from Parcel Service", "Tell me of it")
                .outputOnExit(0);
        station.simulator().hands().goHome();
        int modelCalls = model.seen().size();

        await().atMost(2, MINUTES).pollInterval(Duration.ofSeconds(8)).until(() -> {
            boolean woken = model.seen().size() > modelCalls;
            if (!woken) {
                station.simulator().hands().message("Parcel Service", "It has come");
            }
            return woken;
        });

        assertThat(model.seen().get(modelCalls).text()).contains("The job parcel is due");
        home.run("jobs", "cancel", "parcel").outputOnExit(0);
    }

    @Test
    @Order(3)
    void touchesInTheConsoleBecomeAMacro() throws Exception {
        var channel = home.openOrchestrator(Credential.Link.OWNER);
        var console = ViewerGrpc.newBlockingStub(channel);
        await().atMost(2, MINUTES)
                .until(() -> !console.look(Empty.getDefaultInstance()).getHeldByAgent());
        console.act(Action.newBuilder()
                .setTool("home_screen")
                .setArgumentsJson("{}")
                .build());
        // An app opens where it was left, so these touches end where they began.
        for (String label : List.of("Settings", "Bluetooth", "Back")) {
            Screen screen = console.look(Empty.getDefaultInstance());
            Element row = screen.getRowsList().stream()
                    .filter(any -> any.getLabel().equals(label))
                    .findFirst()
                    .orElseThrow();
            console.act(Action.newBuilder()
                    .setTool("tap")
                    .setScreenId(screen.getId())
                    .setArgumentsJson("{\"element\": %d}".formatted(row.getId()))
                    .build());
        }
        channel.shutdownNow();
        int modelCalls = model.seen().size();

        home.run("macros", "save", "console", "--name", "mine").outputOnExit(0);

        assertThat(home.home().resolve("macros/mine/MACRO.yml"))
                .content()
                .containsSubsequence("home_screen", "require: {text: \"Settings\"", "require: {text: \"Bluetooth\"");
        assertThat(home.run("macros", "run", "mine").outputOnExit(0)).contains("ran to its end");
        assertThat(model.seen()).hasSize(modelCalls);
    }

    @Test
    @Order(4)
    void oneButtonBesideThePictureDeniesOrApprovesAPayment() throws Exception {
        var page = new CheckoutPage(station);
        Call pay = Call.of("tap", Map.of("text", "Pay now"));
        page.show("Total $1.29", "Pay now");
        long earlier = page.presses();

        script.add(pay);
        ntfy.write(TOPIC, "Buy a snack");
        await().atMost(2, MINUTES).until(() -> told("Approval needed").size() == 1);
        assertThat(told("Approval needed").get(0).at("/attachment/type").asText())
                .isEqualTo("image/jpeg");
        assertThat(told("Approval needed").get(0).path("message").asText()).contains("$1.29", "Buy a snack");
        ntfy.press(told("Approval needed").get(0), "Deny");
        await().atMost(1, MINUTES).until(() -> !told("Failed").isEmpty());
        assertThat(page.presses()).isEqualTo(earlier);

        script.addAll(List.of(pay, pay));
        int results = told("Done").size();
        ntfy.write(TOPIC, "Buy it after all");
        await().atMost(2, MINUTES).until(() -> told("Approval needed").size() == 2);
        ntfy.press(told("Approval needed").get(1), "Approve");
        await().atMost(2, MINUTES).until(() -> told("Done").size() > results);
        assertThat(page.presses()).isEqualTo(earlier + 1);
    }

    private List<JsonNode> told(String title) throws Exception {
        return ntfy.read(TOPIC).stream()
                .filter(message -> message.path("title").asText().endsWith(title))
                .toList();
    }

    /** A GET if there is no body. */
    private HttpResponse<String> http(String path, String body, String token) throws Exception {
        var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:%d/tasks%s".formatted(home.port(), path)))
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .method(body.isEmpty() ? "GET" : "POST", HttpRequest.BodyPublishers.ofString(body));
        return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    private Move nextMove(Seen seen) {
        return Move.noting("Next", Optional.ofNullable(script.poll()).orElse(Call.endSession("DONE", "All is well")));
    }
}
