package io.physiclaw.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Empty;
import io.grpc.Server;
import io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.access.AccessGrpc;
import io.physiclaw.proto.access.Pass;
import io.physiclaw.proto.access.PassState;
import io.physiclaw.proto.orchestrator.RigStatus;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.proto.viewer.Screen;
import io.physiclaw.proto.viewer.ViewerGrpc;
import io.physiclaw.proto.vision.Element;
import io.vertx.core.Vertx;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The console over HTTP, with a stand-in for the orchestrator and no agent. ConsoleCheck has the real ones. */
class ConsoleTest {
    private static final String COOKIE = "physiclaw-console-" + Settings.DEFAULT_PORT + "=";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Vertx vertx = Vertx.vertx();
    private final AtomicInteger stops = new AtomicInteger();
    private volatile boolean withheld;
    private Server orchestrator;
    private Console console;
    private String origin;

    @TempDir
    Path home;

    @AfterEach
    void close() {
        console.close();
        orchestrator.shutdownNow();
        vertx.close();
    }

    @Test
    void offLoopbackEvenThisMachineMustSignIn() throws Exception {
        start("0.0.0.0");

        for (String path : new String[] {"/", "/camera", "/screen", "/setup/phone", "/payments", "/memory", "/bar"}) {
            HttpResponse<String> refused = send("GET", path, "Cookie", COOKIE + "guessed");
            assertThat(refused.statusCode()).as(path).isEqualTo(401);
            assertThat(refused.body()).contains("physiclaw console").doesNotContain("<nav");
        }
        assertThat(send("POST", "/stop", "Origin", origin).statusCode()).isEqualTo(401);
        assertThat(stops).hasValue(0);

        send("POST", "/stop", "Origin", origin, "Cookie", COOKIE + "valid");
        assertThat(stops).hasValue(1);
    }

    @Test
    void onLoopbackOnlyPayingNeedsTheOwner() throws Exception {
        start(Loopback.HOST);

        assertThat(send("POST", "/stop", "Origin", origin).statusCode()).isEqualTo(303);
        assertThat(send("POST", "/payments/ABCDE/approve", "Origin", origin).statusCode())
                .isEqualTo(401);
        assertThat(send("POST", "/jobs/grant", "Origin", origin).statusCode()).isEqualTo(401);
    }

    @Test
    void anotherSiteMayOnlyLinkToAPage() throws Exception {
        start(Loopback.HOST);

        assertThat(send("POST", "/stop").statusCode()).isEqualTo(403);
        assertThat(send("POST", "/stop", "Origin", origin, "Sec-Fetch-Site", "same-site")
                        .statusCode())
                .isEqualTo(403);
        assertThat(send("GET", "/stop").statusCode()).isEqualTo(405);
        assertThat(stops).hasValue(0);

        assertThat(send("GET", "/camera", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "image")
                        .statusCode())
                .isEqualTo(403);
        assertThat(send("GET", "/", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document")
                        .statusCode())
                .isEqualTo(200);
    }

    @Test
    void screenTextStaysText() throws Exception {
        start(Loopback.HOST);

        assertThat(send("GET", "/screen").body())
                .contains("&lt;script&gt;{pay}&lt;/script&gt;")
                .doesNotContain("<script");
    }

    @Test
    void aWithheldPictureIsExplainedAndTakesNoClick() throws Exception {
        start(Loopback.HOST);
        assertThat(send("GET", "/screen").body())
                .contains("<img", "data-screen")
                .doesNotContain("withheld");

        withheld = true;

        assertThat(send("GET", "/screen").body())
                .contains("withheld", "approval code")
                .doesNotContain("<img", "data-screen");
    }

    @Test
    void withNoAgentAPageSaysSoAndCanStillStop() throws Exception {
        start(Loopback.HOST);

        for (String path : new String[] {"/", "/sessions", "/jobs", "/memory", "/skills"}) {
            assertThat(send("GET", path).body()).as(path).contains("The agent is not running", "action=\"/stop\"");
        }
    }

    @Test
    void aStopThatFailsSaysToSwitchOff() throws Exception {
        start(Loopback.HOST);
        orchestrator.shutdownNow().awaitTermination();

        assertThat(send("POST", "/stop", "Origin", origin, "X-Requested-With", "console")
                        .body())
                .contains("SWITCH OFF");
    }

    @Test
    void leavesOtherPathsToItsHost() throws Exception {
        start(Loopback.HOST);

        assertThat(new String[] {"/mcp", "/health", "/health/ready", "/metrics"})
                .noneMatch(console::serves);
    }

    /** It listens on loopback whatever the settings say, so every peer is this machine. */
    private void start(String host) throws Exception {
        orchestrator = NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                .addService(new Rig())
                .addService(new Passes())
                .addService(new Viewer())
                .build()
                .start();
        console = new Console(
                new LiveSettings(Map.of(
                        Home.ROOT_VARIABLE,
                        home.toString(),
                        Settings.variableFor("server.host"),
                        host,
                        Settings.variableFor("server.grpc_address"),
                        Loopback.HOST + ":" + orchestrator.getPort(),
                        Settings.variableFor("agent.address"),
                        Loopback.HOST + ":" + Loopback.freePort())),
                vertx);
        int port = vertx.createHttpServer()
                .requestHandler(console::handle)
                .listen(0, Loopback.HOST)
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .actualPort();
        origin = "http://%s:%d".formatted(Loopback.HOST, port);
    }

    private HttpResponse<String> send(String method, String path, String... headers) throws Exception {
        var request =
                HttpRequest.newBuilder(URI.create(origin + path)).method(method, HttpRequest.BodyPublishers.noBody());
        return HTTP.send(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private static <T> void answer(StreamObserver<T> caller, T message) {
        caller.onNext(message);
        caller.onCompleted();
    }

    private final class Rig extends SetupGrpc.SetupImplBase {
        @Override
        public void getStatus(Empty request, StreamObserver<RigStatus> caller) {
            answer(caller, RigStatus.getDefaultInstance());
        }

        @Override
        public void stop(Empty request, StreamObserver<Empty> caller) {
            stops.incrementAndGet();
            answer(caller, request);
        }
    }

    private static final class Passes extends AccessGrpc.AccessImplBase {
        @Override
        public void check(Pass pass, StreamObserver<PassState> caller) {
            answer(
                    caller,
                    PassState.newBuilder()
                            .setValid(pass.getToken().equals("valid"))
                            .build());
        }
    }

    private final class Viewer extends ViewerGrpc.ViewerImplBase {
        @Override
        public void look(Empty request, StreamObserver<Screen> caller) {
            var row = Element.newBuilder().setLabel("<script>{pay}</script>");
            answer(
                    caller,
                    Screen.newBuilder()
                            .setId("one")
                            .addRows(row)
                            .setPictureWithheld(withheld)
                            .build());
        }
    }
}
