package io.physiclaw.system;

import static java.net.http.HttpRequest.BodyPublishers.noBody;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.common.io.Closer;
import com.google.common.net.HostAndPort;
import com.google.protobuf.ByteString;
import com.google.protobuf.BytesValue;
import com.google.protobuf.Empty;
import io.grpc.CallOptions;
import io.grpc.ConnectivityState;
import io.grpc.ManagedChannel;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.protobuf.ProtoUtils;
import io.grpc.stub.ClientCalls;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Credential.Link;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.RateLimit;
import io.physiclaw.proto.access.AccessGrpc;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.simulator.Simulator;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.ServiceProcess;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits on size and rate, at the real ports of a server that asks for credentials. Its rig is there to be stopped. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LimitsCheck {
    private static final int MOST_IN_A_FLOOD = 20_000;
    private static final int AT_ONCE = 20;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private Installation installation;
    private Simulator rig;
    private Command server;
    private String token;
    private String key;
    private String cookie;

    @BeforeAll
    void start() throws Exception {
        installation = new Installation();
        installation.set("server.host", "0.0.0.0");
        rig = Simulator.start(SimulatorOptions.of(1, Platform.IOS).withPort(installation.port() + 2));
        installation.set("arm.port", rig.armPort());
        server = installation.run("server");
        server.awaitLine("physiclaw setup hardware");
        token = Credential.of(Link.MCP, installation.home()).authorizationHeader();
        key = "?key=" + Credential.of(Link.BRIDGE, installation.home()).reveal();
        ManagedChannel channel = installation.openOrchestrator(Link.OWNER);
        String invitation = AccessGrpc.newBlockingStub(channel)
                .invite(Empty.getDefaultInstance())
                .getLocalUrl();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> SetupGrpc.newBlockingStub(channel)
                                .getStatus(Empty.getDefaultInstance())
                                .getBoard()
                                .getState()
                        == DeviceStatus.State.READY);
        channel.shutdownNow();
        cookie = send(console("/sign-in?" + URI.create(invitation).getQuery()).POST(noBody()))
                .join()
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow()
                .split(";", 2)[0];
        assertThat(status(console("/bar").header("Cookie", cookie))).isEqualTo(200);
    }

    @AfterAll
    void stop() throws IOException {
        server.close();
        rig.close();
        installation.close();
    }

    @Test
    void aStrangersFloodIsRefusedAndSpendsNothingOfTheOwners() {
        assertOwnerOutlasts(console("/mcp"), console("/metrics").header("Authorization", token));
        assertOwnerOutlasts(console("/bar"), console("/bar").header("Cookie", cookie));
        assertOwnerOutlasts(bridge("/bridge"), bridge("/bridge" + key));
        assertThat(burst(console("/health"), 700)).containsOnly(200);
    }

    @Test
    void theOwnersFloodIsRefusedTooButNeverAStop() throws InterruptedException {
        assertThat(floodUntilRefused(console("/mcp").header("Authorization", token)))
                .isGreaterThan(400);
        assertThat(floodUntilRefused(bridge("/bridge/manifest" + key))).isGreaterThan(400);
        assertThat(floodUntilRefused(console("/assets/server.js").header("Cookie", cookie)))
                .isGreaterThan(400);

        assertThat(burst(console("/stop").header("Cookie", cookie).POST(noBody()), 60))
                .containsOnly(303);
        // Nor may a flood from the same address keep a browser that has just come from stopping the arm.
        floodUntilRefused(console("/bar"));
        assertThat(burst(console("/stop").header("Cookie", cookie + "; new=1").POST(noBody()), AT_ONCE))
                .containsOnly(303);

        Thread.sleep(Duration.ofSeconds(3).toMillis());
        assertThat(status(bridge("/bridge" + key))).isEqualTo(200);
    }

    @Test
    void aStrangersStopsLeaveWorkersForTheOwners() {
        var forged = console("/stop").header("Cookie", cookie + "x").POST(noBody());
        var flood = Stream.generate(() -> send(forged)).limit(600).toList();

        assertThat(status(console("/stop").header("Cookie", cookie).POST(noBody())))
                .isEqualTo(303);
        assertThat(flood).extracting(answer -> answer.join().statusCode()).isSubsetOf(401, RateLimit.HTTP_STATUS);
    }

    @Test
    void aLargeBodyIsRefusedBeforeItIsSent() throws IOException {
        int port = installation.port();
        assertThat(announce(port, "/mcp", "Authorization: " + token, 2 << 20)).contains(" 413 ");
        assertThat(announce(port, "/memory", "Cookie: " + cookie, 2 << 20)).contains(" 413 ");
        assertThat(announce(port + 1, "/api/bridge/touch" + key, "Accept: */*", 5000))
                .contains(" 413 ");
        assertThat(announce(port + 1, "/api/bridge/screenshot" + key, "Accept: */*", 11 << 20))
                .contains(" 413 ");
    }

    @Test
    void aThousandStalledConnectionsHoldUpNoStopAndAreEnded() throws IOException {
        String head = " HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\nAuthorization: %s\r\nCookie: %s\r\n"
                .formatted(token, cookie);
        String halfABody = head + "Content-Length: 500\r\n\r\n{";
        ManagedChannel owner = installation.openOrchestrator(Link.OWNER);
        ManagedChannel arm = ServiceProcess.of(Link.ARM, server, installation).connect();
        try (Closer sockets = Closer.create()) {
            call(arm, "physiclaw.arm.Arm/GetStatus", 0);
            List<Socket> stalled = new ArrayList<>();
            for (int count = 0; count < 100; count++) {
                for (ManagedChannel service : List.of(owner, arm)) {
                    stalled.add(
                            stall(HostAndPort.fromString(service.authority()).getPort(), "", sockets));
                }
                for (String start :
                        List.of("", "POST /mcp" + head, "GET /metrics" + halfABody, "POST /memory" + halfABody)) {
                    stalled.add(stall(installation.port(), start, sockets));
                }
            }
            Socket firstCall = stall(installation.port(), "POST /mcp" + halfABody, sockets);
            for (int count = 0; count < 400; count++) {
                stalled.add(stall(installation.port(), "POST /mcp" + halfABody, sockets));
            }

            call(owner, "physiclaw.orchestrator.Setup/Stop", 0);
            call(owner, "physiclaw.orchestrator.Setup/GetStatus", 0);
            assertThat(status(console("/stop").header("Cookie", cookie).POST(noBody())))
                    .isEqualTo(303);
            assertThat(status(console("/health"))).isEqualTo(200);

            firstCall.setSoTimeout(1);
            assertThatThrownBy(firstCall.getInputStream()::read, "The stop waited for the stalled requests to end.")
                    .isInstanceOf(SocketTimeoutException.class);
            for (Socket socket : stalled) {
                // Times out unless the server ends it.
                socket.getInputStream().readAllBytes();
            }
            assertThat(arm.getState(false))
                    .as("a silent link that has shown its token")
                    .isEqualTo(ConnectivityState.READY);
        } finally {
            owner.shutdownNow();
            arm.shutdownNow();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ARM, physiclaw.arm.Arm/GetStatus, 4",
        "VISION, physiclaw.vision.Vision/GetStatus, 64",
        "AGENT, physiclaw.agent.Agent/GetStatus, 4",
        "OWNER, physiclaw.payments.Payments/ListApprovals, 4"
    })
    void aGrpcPortRefusesALargeMessageAndAStrangersFlood(Link link, String method, int mostMb) throws IOException {
        var service = ServiceProcess.of(link, server, installation);
        ManagedChannel owner = link == Link.OWNER ? installation.openOrchestrator(link) : service.connect();
        ManagedChannel stranger = Channels.open(HostAndPort.fromString(owner.authority()), Credential.temporary());
        try {
            call(owner, method, 1 << 20);
            assertThatThrownBy(() -> call(owner, method, (mostMb << 20) + 1))
                    .isInstanceOfSatisfying(
                            StatusRuntimeException.class,
                            refusal -> assertThat(refusal.getStatus().getCode())
                                    .isEqualTo(Status.Code.RESOURCE_EXHAUSTED));

            assertThat(Stream.generate(() -> refusalOf(stranger, method))
                            .limit(MOST_IN_A_FLOOD)
                            .anyMatch(RateLimit.REFUSAL::equals))
                    .isTrue();
            for (int count = 0; count < AT_ONCE; count++) {
                call(owner, method, 0);
            }
        } finally {
            owner.shutdownNow();
            stranger.shutdownNow();
        }
    }

    private static Socket stall(int port, String start, Closer sockets) throws IOException {
        Socket socket = sockets.register(new Socket(InetAddress.getLoopbackAddress(), port));
        socket.setSoTimeout(60_000);
        socket.getOutputStream().write(start.getBytes(UTF_8));
        return socket;
    }

    private static String refusalOf(ManagedChannel channel, String method) {
        try {
            call(channel, method, 0);
            throw new AssertionError("A stranger was admitted.");
        } catch (StatusRuntimeException refusal) {
            return String.valueOf(refusal.getStatus().getDescription());
        }
    }

    /** These methods take an empty message, and pass over a field that they do not know. */
    private static void call(ManagedChannel channel, String method, int bytes) {
        ClientCalls.blockingUnaryCall(
                channel,
                MethodDescriptor.newBuilder(
                                ProtoUtils.marshaller(BytesValue.getDefaultInstance()),
                                ProtoUtils.marshaller(Empty.getDefaultInstance()))
                        .setFullMethodName(method)
                        .setType(MethodDescriptor.MethodType.UNARY)
                        .build(),
                CallOptions.DEFAULT.withDeadlineAfter(Duration.ofSeconds(30)),
                BytesValue.of(ByteString.copyFrom(new byte[bytes])));
    }

    private void assertOwnerOutlasts(HttpRequest.Builder stranger, HttpRequest.Builder owner) {
        floodUntilRefused(stranger);
        assertThat(burst(owner, AT_ONCE)).containsOnly(200);
    }

    /** Returns how many were sent. */
    private int floodUntilRefused(HttpRequest.Builder request) {
        for (int sent = AT_ONCE; sent < MOST_IN_A_FLOOD; sent += AT_ONCE) {
            if (burst(request, AT_ONCE).contains(RateLimit.HTTP_STATUS)) {
                return sent;
            }
        }
        throw new AssertionError(
                "No flood of %s was refused.".formatted(request.build().uri().getPath()));
    }

    private List<Integer> burst(HttpRequest.Builder request, int count) {
        return Stream.generate(() -> send(request)).limit(count).toList().stream()
                .map(answer -> answer.join().statusCode())
                .toList();
    }

    /** The first line of the answer to a request's head alone. */
    private static String announce(int port, String path, String header, int length) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout(10_000);
            socket.getOutputStream()
                    .write(
                            "POST %s HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n%s\r\nContent-Length: %d\r\n\r\n"
                                    .formatted(path, header, length)
                                    .getBytes(UTF_8));
            return new String(socket.getInputStream().readNBytes(13), UTF_8);
        }
    }

    private int status(HttpRequest.Builder request) {
        return send(request).join().statusCode();
    }

    private CompletableFuture<HttpResponse<Void>> send(HttpRequest.Builder request) {
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.discarding());
    }

    private HttpRequest.Builder console(String path) {
        String origin = "http://%s:%d".formatted(Loopback.HOST, installation.port());
        return HttpRequest.newBuilder(URI.create(origin + path)).header("Origin", origin);
    }

    private HttpRequest.Builder bridge(String path) {
        return HttpRequest.newBuilder(
                URI.create("http://%s:%d%s".formatted(Loopback.HOST, installation.port() + 1, path)));
    }
}
