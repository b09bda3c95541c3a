package io.physiclaw.simulator.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.simulator.phone.Finger;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TouchPhase;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class BridgeWebViewTest {
    private static final ConditionFactory SOON = await().atMost(Duration.ofSeconds(30));
    private static final String SCENE = """
            {"id": 7, "blocks": [{"x": 24, "y": 48, "width": 48, "height": 48}],
             "circles": [{"x": 195, "y": 330, "radius": 40}], "captions": [], "copy": {"id": 3, "text": "黄焖鸡"}}""";

    private record Heard(String path, String userAgent, JsonNode body) {}

    private final int port = Loopback.freePort();
    private final List<Heard> heard = new CopyOnWriteArrayList<>();
    private final AtomicReference<Painting> shown = new AtomicReference<>();
    private final BridgeWebView view = new BridgeWebView();
    private final ExecutorService serverThreads = Executors.newCachedThreadPool();
    private HttpServer server;
    private volatile int sceneStatus = 200;

    @AfterEach
    void stop() {
        view.close();
        server.stop(0);
        serverThreads.shutdownNow();
    }

    @Test
    void itPaintsASceneAndThenSaysSo() throws IOException {
        startServer();
        open("right");

        awaitSceneShown();

        assertThat(heard).extracting(Heard::userAgent).containsOnly("Phone/1");
        assertThat(heard.get(1).body.at("/shown").asInt(-1)).isZero();
        assertThat(heard.get(1).body.at("/screen/height").asInt()).isEqualTo(844);
        assertThat(heard.get(1).body.at("/viewport/height").asInt()).isEqualTo(660);
        assertThat(List.of(isInk(24, 48), isInk(71, 95), isInk(235, 330))).containsOnly(true);
        assertThat(List.of(isInk(23, 48), isInk(72, 96), isInk(195, 330))).containsOnly(false);
    }

    @Test
    void itReportsWhereATouchStarts() throws IOException {
        startServer();
        open("right");
        awaitSceneShown();

        view.touch(TouchPhase.DOWN, 12.5, 30);
        view.touch(TouchPhase.UP, 99, 99);
        view.touch(TouchPhase.DOWN, 40, 30);

        SOON.untilAsserted(() -> assertThat(heard)
                .filteredOn(request -> request.path.equals("/api/bridge/touch"))
                .allMatch(
                        touch -> touch.body.get("page").equals(heard.get(1).body.get("page")))
                .extracting(touch -> touch.body.get("x").asDouble())
                .containsExactly(12.5, 40.0));
    }

    @Test
    void itReportsEveryLiftAndCopiesOnlyOnAClick() throws IOException {
        var finger = new Finger(Platform.ANDROID);
        startServer();
        finger.phone.openPage(URI.create("http://127.0.0.1:" + port + "/bridge?key=right"), view);
        awaitSceneShown();
        var middle = new Fraction(0.5, 0.5);

        finger.press(middle, 900, 1000);
        finger.swipe(middle, new Fraction(0.5, 0.7), 0, 0);
        finger.swipe(new Fraction(0.5, 0.5), new Fraction(0.9, 0.5), 0, 50);
        assertThat(finger.state("clipboard", Record.class)).asString().doesNotContain("黄焖鸡");
        finger.press(middle, 90, 1000);

        assertThat(finger.state("clipboard", Record.class)).asString().contains("黄焖鸡");
        SOON.untilAsserted(() -> assertThat(heard)
                .filteredOn(request -> request.path.matches(".*/(lift|tapped)"))
                .extracting(request -> request.body.has("ms")
                        ? request.body.get("ms").asInt() + " ms"
                        : "copied " + request.body.get("id"))
                .containsExactly("900 ms", "300 ms", "350 ms", "90 ms", "copied 3"));
    }

    @Test
    void itWaitsForAServerThatIsAway() throws IOException {
        open("right");
        SOON.untilAsserted(() -> assertThat(shown.get()).asString().contains("Cannot reach"));

        startServer();
        awaitSceneShown();

        server.stop(0);
        SOON.untilAsserted(() -> assertThat(shown.get()).asString().contains("Waiting"));
        heard.clear();
        startServer();
        awaitSceneShown();
    }

    @Test
    void itGivesWayToANewerPage() throws IOException {
        sceneStatus = 409;
        startServer();

        open("right");

        SOON.untilAsserted(() -> assertThat(shown.get()).asString().contains("taken over"));
    }

    @Test
    void asleepItAsksForNoSceneUntilItWakes() throws IOException {
        view.setFault(PageFault.PAGE_ASLEEP, true);
        startServer();
        open("right");
        SOON.until(() -> heard.size() == 1);

        SOON.during(Duration.ofMillis(300)).until(() -> heard.size() == 1);
        view.setFault(PageFault.PAGE_ASLEEP, false);

        awaitSceneShown();
    }

    @Test
    void itCanReportAViewportOfNothing() throws IOException {
        view.setFault(PageFault.PAGE_ZERO_VIEWPORT, true);
        startServer();
        open("right");
        awaitSceneShown();

        assertThat(heard.get(1).body.at("/viewport/height").asInt(-1)).isZero();
    }

    @Test
    void aSecondTabPollsUnderAnotherNameWithAnotherSize() throws IOException {
        view.setFault(PageFault.PAGE_SECOND_TAB, true);
        startServer();
        open("right");

        SOON.untilAsserted(() -> assertThat(heard)
                .filteredOn(request -> request.body.has("viewport")
                        && !request.body.get("page").equals(heard.get(1).body.get("page")))
                .extracting(request -> request.body.at("/viewport/height").asInt())
                .contains(528));
    }

    @Test
    void aWrongKeyShowsTheRefusal() throws IOException {
        startServer();

        open("wrong");

        SOON.untilAsserted(() -> assertThat(shown.get()).asString().contains("403"));
    }

    private void open(String key) {
        var url = URI.create("http://127.0.0.1:" + port + "/bridge?key=" + key);
        view.open(url, new WebView.Device(390, 844, 390, 660, 3, "Phone/1"), shown::set);
    }

    private void awaitSceneShown() {
        SOON.until(() ->
                heard.stream().anyMatch(request -> request.body.path("shown").asInt() == 7));
    }

    private void startServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.setExecutor(serverThreads);
        server.createContext("/", this::answer);
        server.start();
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        JsonNode body = new ObjectMapper().readTree(exchange.getRequestBody());
        heard.add(new Heard(path, exchange.getRequestHeaders().getFirst("User-Agent"), body));
        if (body.path("shown").asInt() == 7) {
            // Held open, as a long poll is while nothing changes.
            return;
        }
        int status = path.equals("/api/bridge/scene") ? sceneStatus : 200;
        exchange.sendResponseHeaders("key=right".equals(exchange.getRequestURI().getQuery()) ? status : 403, 0);
        exchange.getResponseBody()
                .write((status == 200 ? SCENE : "{\"error\": \"Another page has taken over\"}").getBytes(UTF_8));
        exchange.close();
    }

    private boolean isInk(int x, int y) {
        var image = new BufferedImage(390, 660, BufferedImage.TYPE_INT_ARGB);
        shown.get().paint(image.createGraphics());
        return image.getRGB(x, y) == Color.BLACK.getRGB();
    }
}
