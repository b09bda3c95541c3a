package io.physiclaw.arm.camera;

import static io.physiclaw.arm.camera.Watcher.awaitState;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.DeviceStatus.State;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ResourceLock(CamerasTest.LOG)
class NetworkCameraTest {
    private static final List<byte[]> FRAMES = List.of(Jpegs.noise(64, 48, 1), Jpegs.noise(64, 48, 2));
    private static final String LOGIN = "admin:s3cret+@%2F";

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile boolean streaming = true;
    private HttpServer server;
    private Cameras cameras;

    @BeforeEach
    void start(@TempDir Path state) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/video", this::stream);
        server.createContext("/snapshot", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "image/jpeg");
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        server.createContext("/unplugged", exchange -> {
            exchange.sendResponseHeaders(503, -1);
            exchange.close();
        });
        server.start();
        cameras = Cameras.start(new Settings.Camera(Optional.empty(), Optional.empty()), state, () -> 1234);
    }

    @AfterEach
    void stop() {
        cameras.close();
        streaming = false;
        server.stop(0);
        threads.shutdown();
    }

    @Test
    void passesFramesThroughAndComesBackAfterTheStreamEnds() {
        assertThat(cameras.use(url(LOGIN, "/video?token=s3cret")).getDetail())
                .isEqualTo(
                        "http://127.0.0.1:%d/video, 64 x 48",
                        server.getAddress().getPort());
        assertThat(cameras.hold(16, false)).isFalse();
        var watcher = Watcher.of(cameras);
        watcher.awaitMoreFrames();
        assertThat(watcher.frames).allSatisfy(frame -> {
            assertThat(FRAMES).contains(frame.getJpeg().toByteArray());
            assertThat(List.of(frame.getWidthPx(), frame.getHeightPx())).containsExactly(64, 48);
            assertThat(frame.getClockMs()).isEqualTo(1234);
        });

        streaming = false;
        assertThat(watcher.awaitEnding().getDescription())
                .contains("Lost the camera")
                .doesNotContain("s3cret");
        streaming = true;

        awaitState(cameras, State.READY);
    }

    @ParameterizedTest
    @CsvSource({
        "/video, refused the login",
        "/nothing, HTTP 404",
        "/snapshot, not a stream",
        "/unplugged, its power and its cable"
    })
    void saysWhatIsWrongWithAnAddress(String path, String expected) {
        DeviceStatus status = cameras.use(url("admin:s3cret", path + "?token=s3cret"));

        assertThat(status.getState()).isEqualTo(State.FAILED);
        assertThat(status.getDetail()).contains(expected).doesNotContain("s3cret");
        assertThat(cameras.status().getState()).isEqualTo(State.NOT_CHOSEN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rtsp://admin:s3cret@127.0.0.1/live",
                "admin:s3cret@127.0.0.1/video",
                "http://localhost:1/s3cret@127.0.0.1/video",
                "http://admin:s3cret%@127.0.0.1/video",
                "http://admin:s3cret@127.0.0.1:99999/video",
                "http://admin:s3cret@/video",
                ""
            })
    void refusesAMalformedAddressWithoutRepeatingIt(String address) {
        assertThatThrownBy(() -> cameras.use(address))
                .hasMessageContaining("http://")
                .hasMessageNotContaining("s3cret")
                .hasNoCause();
    }

    private String url(String login, String path) {
        return "http://%s@127.0.0.1:%d%s".formatted(login, server.getAddress().getPort(), path);
    }

    private void stream(HttpExchange exchange) throws IOException {
        try (exchange) {
            String expected = "Basic " + Base64.getEncoder().encodeToString("admin:s3cret+@/".getBytes(UTF_8));
            if (!expected.equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                exchange.getResponseHeaders().add("WWW-Authenticate", "Basic realm=\"camera\"");
                exchange.sendResponseHeaders(401, -1);
                return;
            }
            exchange.getResponseHeaders().add("Content-Type", "multipart/x-mixed-replace;boundary=--other");
            exchange.sendResponseHeaders(200, 0);
            var body = exchange.getResponseBody();
            for (int i = 0; streaming; i++) {
                body.write("--frame\r\nContent-Type: image/jpeg\r\n\r\n".getBytes(UTF_8));
                body.write(FRAMES.get(i % 2));
                body.flush();
                Uninterruptibles.sleepUninterruptibly(10, MILLISECONDS);
            }
        }
    }
}
