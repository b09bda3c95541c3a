package io.physiclaw.simulator;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.physiclaw.common.Problem;
import io.physiclaw.simulator.camera.Projection;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Placement;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives one running rig from outside, through its socket and its HTTP routes. */
@Timeout(60)
class SimulatorTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static Simulator simulator;

    @BeforeAll
    static void start() {
        simulator = Simulator.start(SimulatorOptions.of(3, Platform.IOS));
    }

    @AfterAll
    static void stop() {
        simulator.close();
    }

    @Test
    void gCodeTouchesAShownPictureWhichTheCameraSees() throws Exception {
        var red = new BufferedImage(3, 5, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = red.createGraphics();
        graphics.setBackground(Color.RED);
        graphics.clearRect(0, 0, 3, 5);
        var png = new ByteArrayOutputStream();
        ImageIO.write(red, "png", png);

        assertThat(call("POST", "/show", png.toByteArray()).statusCode()).isEqualTo(204);
        assertThat(call("POST", "/hands/place-tip", new byte[0]).statusCode()).isEqualTo(204);
        sendToBoard("M3 S1000", "G4 P0.1", "M5", "G4 P0.3");

        JsonNode truth = get("/truth");
        assertThat(truth.fieldNames())
                .toIterable()
                .contains("screen", "size_mm", "elements", "touches", "changed_at_ms", "coil", "crashes", "apps");
        assertThat(truth.get("screen").asText()).isEqualTo("show");
        assertThat(truth.get("touches")).hasSize(1);
        assertThat(truth.at("/touches/0/start/0").asDouble()).isCloseTo(0.5, within(0.09));
        assertThat(truth.at("/touches/0/at_ms").asLong()).isCloseTo(System.currentTimeMillis(), within(60_000L));
        assertThat(truth.at("/touches/0/ms").asLong()
                        - truth.at("/coil/longest_on_ms").asLong())
                .isEqualTo(10);
        assertThat(truth.at("/apps/clock/alarms/0"))
                .hasToString("{\"time\":\"06:30\",\"label\":\"Morning run\",\"on\":false}");
        Point2D corner = new Projection(simulator.flaws().camera().optics())
                .toPixel(simulator.flaws().placement().toTable(new Fraction(0.01, 0.005)), 0);
        var seen = new Color(firstFrame().getRGB((int) corner.getX(), (int) corner.getY()));
        assertThat(seen.getRed() - seen.getGreen()).isGreaterThan(100);

        call("DELETE", "/show", new byte[0]);
        assertThat(get("/truth").get("screen").asText()).isEqualTo("home");
    }

    @Test
    void aGantryTellsItsFlawsAndWhatItHidesFromANudgedCamera() throws Exception {
        try (var gantry = Simulator.start(SimulatorOptions.of(1, Platform.IOS).withMachine(MachineKind.GANTRY))) {
            gantry.hands().placeTip();
            double hidden = ask(gantry, "/truth", "").at("/hidden/area_mm2").asDouble();
            gantry.faults().inject("camera-nudged");

            JsonNode flaws = ask(gantry, "/rig", "").get("flaws");
            assertThat(flaws.at("/scene/camera_height_mm").asInt()).isBetween(170, 260);
            assertThat(flaws.at("/camera/machine/assembly/design/beam_offset_mm")
                            .asDouble())
                    .isBetween(24.0, 30.0);
            assertThat(gantry.truth().hidden().areaMm2())
                    .isNotEqualTo(hidden)
                    .isCloseTo(hidden, within(600.0))
                    .isGreaterThan(2000);
            assertThat(ask(gantry, "/truth/hidden", "[0.02, 0.3]").asBoolean()).isTrue();
            assertThat(ask(gantry, "/truth/hidden", "[0.5, 0.9]").asBoolean()).isFalse();
        }
    }

    @Test
    void faultsAreListedInjectedAndCleared() throws Exception {
        assertThat(get("/faults")).extracting(JsonNode::asText).contains("black-bars", "board-reset");

        call("POST", "/faults/camera-unplugged", new byte[0]);
        assertThat(call("GET", "/camera.mjpg", new byte[0]).statusCode()).isEqualTo(503);

        call("DELETE", "/faults/camera-unplugged", new byte[0]);
        assertThat(firstFrame().getWidth()).isEqualTo(1920);
    }

    @Test
    void aPushMovesTheCarriageAFewMillimetres() throws Exception {
        Placement placement = simulator.flaws().placement();
        TablePoint before = placement.toTable(simulator.truth().tip());

        call("POST", "/faults/carriage-pushed", new byte[0]);

        assertThat(placement.toTable(simulator.truth().tip()).distanceTo(before))
                .isBetween(2.0, 15.0);
    }

    @Test
    void aNudgeMovesThePhoneUnderTheTipUntilItIsCleared() throws Exception {
        simulator.hands().placeTip();
        Placement placement = simulator.flaws().placement();
        TablePoint before = placement.toTable(simulator.truth().tip());

        call("POST", "/faults/phone-nudged", new byte[0]);
        assertThat(placement.toTable(simulator.truth().tip()).distanceTo(before))
                .isBetween(0.5, 5.5);

        call("DELETE", "/faults/phone-nudged", new byte[0]);
        assertThat(placement.toTable(simulator.truth().tip())).isEqualTo(before);
    }

    @Test
    void handsOpenAPageAndGoHome() throws Exception {
        call(
                "POST",
                "/hands/open-page",
                simulator.address().resolve("/bridge").toString().getBytes(UTF_8));
        assertThat(get("/truth").get("screen").asText()).isEqualTo("browser");

        call("POST", "/hands/go-home", new byte[0]);
        assertThat(get("/truth").get("screen").asText()).isEqualTo("home");
    }

    @Test
    void aMessageReachesALockedPhone() throws Exception {
        call("POST", "/hands/lock", new byte[0]);
        assertThat(get("/truth").get("screen").asText()).isEqualTo("dark");

        call("POST", "/hands/message", "{\"from\": \"Owner\", \"text\": \"你好\"}".getBytes(UTF_8));

        JsonNode apps = get("/truth").get("apps");
        simulator.hands().goHome();
        assertThat(apps.at("/messages/threads/5/messages/0/text").asText()).isEqualTo("你好");
        assertThat(apps.at("/lock/wrong_attempts")).hasToString("0");
    }

    @ParameterizedTest
    @CsvSource({
        "/show, not a picture, 1, 400, PNG or JPEG",
        "/show, x, 0, 400, PNG or JPEG",
        "/hands/open-page, not an address, 1, 400, http://",
        "/hands/open-page, x, 4097, 413, 4096 bytes",
        "/hands/keyboard, dvorak, 1, 400, number-row",
        "/hands/language, fr, 1, 400, en or zh",
        "/hands/passcode, 1, 5, 400, 4 or 6 digits",
        "/hands/auto-lock, soon, 1, 400, like 30",
        "/hands/auto-lock, -1, 1, 400, negative",
        "/hands/message, {}, 1, 400, Family",
        "/hands/install-shortcuts, null, 1, 400, screenshot_url",
        "/faults/gremlins, x, 0, 404, camera-frozen"
    })
    void badRequestsAreExplained(String path, String body, int repeats, int status, String hint) throws Exception {
        HttpResponse<String> answer = call("POST", path, body.repeat(repeats).getBytes(UTF_8));

        assertThat(answer.statusCode()).isEqualTo(status);
        assertThat(answer.body()).contains(hint);
    }

    @ParameterizedTest
    @CsvSource({"localhost, localhost, 200", "elsewhere.test, elsewhere.test, 403", "localhost, elsewhere.test, 403"})
    void foreignHostsAndOriginsAreRefused(String host, String origin, String status) throws IOException {
        try (var socket =
                new Socket(InetAddress.getLoopbackAddress(), simulator.address().getPort())) {
            String request = "GET /truth HTTP/1.1\r\nHost: " + host + "\r\nOrigin: http://" + origin + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(US_ASCII));

            assertThat(linesOf(socket).readLine()).contains(status);
        }
    }

    @Test
    void aTakenPortIsAProblem() {
        var options = SimulatorOptions.of(1, Platform.IOS)
                .withPort(simulator.address().getPort());

        assertThatThrownBy(() -> Simulator.start(options))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("--port");
    }

    @Test
    void theCarriageStaysWhereItWasLeft(@TempDir Path state) {
        var options = SimulatorOptions.of(1, Platform.ANDROID).withState(state);
        Fraction left;
        try (var first = Simulator.start(options)) {
            Fraction atFirst = first.truth().tip();
            first.hands().placeTip();
            left = first.truth().tip();
            assertThat(left).isNotEqualTo(atFirst);
        }

        try (var second = Simulator.start(options)) {
            assertThat(second.truth().tip()).isEqualTo(left);
        }
    }

    private static void sendToBoard(String... lines) throws Exception {
        int port = URI.create(get("/rig").get("arm_port").asText()).getPort();
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            BufferedReader replies = linesOf(socket);
            // The board may be rebooting, and deaf until it has.
            await().atMost(PATIENCE).until(() -> {
                socket.getOutputStream().write('?');
                return replies.ready() && replies.readLine().startsWith("<");
            });
            socket.getOutputStream().write((String.join("\n", lines) + "\n").getBytes(US_ASCII));
            assertThat(replies.lines()
                            .filter(reply -> reply.matches("ok|error.*"))
                            .limit(lines.length))
                    .containsOnly("ok");
        }
    }

    private static BufferedReader linesOf(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
    }

    private static BufferedImage firstFrame() throws Exception {
        var request = HttpRequest.newBuilder(
                        URI.create(get("/rig").get("camera_source").asText()))
                .build();
        try (InputStream stream =
                HTTP.send(request, HttpResponse.BodyHandlers.ofInputStream()).body()) {
            var head = new StringBuilder();
            while (!head.toString().endsWith("\r\n\r\n")) {
                head.append((char) stream.read());
            }
            int length = Integer.parseInt(head.toString().replaceAll("\\D", ""));
            return ImageIO.read(new ByteArrayInputStream(stream.readNBytes(length)));
        }
    }

    private static JsonNode ask(Simulator rig, String path, String body) throws Exception {
        return new ObjectMapper()
                .readTree(call(rig, body.isEmpty() ? "GET" : "POST", path, body.getBytes(UTF_8))
                        .body());
    }

    private static JsonNode get(String path) throws Exception {
        return ask(simulator, path, "");
    }

    private static HttpResponse<String> call(String method, String path, byte[] body) throws Exception {
        return call(simulator, method, path, body);
    }

    private static HttpResponse<String> call(Simulator rig, String method, String path, byte[] body) throws Exception {
        var request = HttpRequest.newBuilder(rig.address().resolve(path))
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        return HTTP.send(request, HttpResponse.BodyHandlers.ofString());
    }
}
