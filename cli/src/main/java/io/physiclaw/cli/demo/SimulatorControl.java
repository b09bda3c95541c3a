package io.physiclaw.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Loopback;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The simulator's control port. */
public final class SimulatorControl {
    /** Where the services plug in, as they would into hardware. */
    public record Sockets(String armPort, String cameraSource) {}

    private final int port;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    public SimulatorControl(int port) {
        this.port = port;
    }

    public List<String> arguments(SimulatedMachine machine, SimulatedPhone phone, long seed, Path state) {
        return List.of(
                "--seed", Long.toString(seed),
                "--machine", machine.toString(),
                "--phone", phone.toString(),
                "--port", Integer.toString(port),
                "--state", state.resolve("simulator").toString());
    }

    public boolean answers() {
        try {
            send(request("/rig").build());
            return true;
        } catch (Problem notYet) {
            return false;
        }
    }

    /** True once it has been restarted, for its board is then on another port. */
    public boolean offersOtherThan(Sockets known) {
        try {
            return !sockets().equals(known);
        } catch (Problem notBackYet) {
            return false;
        }
    }

    public Sockets sockets() {
        JsonNode rig = json("/rig");
        var sockets = new Sockets(
                rig.path("arm_port").asText(""), rig.path("camera_source").asText(""));
        // A blank setting would let the services fall back on hardware that set-up found.
        if (sockets.armPort().isBlank() || sockets.cameraSource().isBlank()) {
            throw new Problem("The simulator names no board or no camera. Its log may say why.");
        }
        return sockets;
    }

    public void openPage(String url) {
        useHands("open-page", url);
    }

    void addPageToHome(String url) {
        useHands("add-page-to-home", url);
    }

    void installShortcuts(String screenshotUrl, String clipboardUrl) {
        useHands(
                "install-shortcuts",
                new ObjectMapper()
                        .createObjectNode()
                        .put("screenshot_url", screenshotUrl)
                        .put("clipboard_url", clipboardUrl)
                        .toString());
    }

    void placeTip() {
        useHands("place-tip", "");
    }

    public void goHome() {
        useHands("go-home", "");
    }

    public void resetApps() {
        useHands("reset-apps", "");
    }

    public void lock() {
        useHands("lock", "");
    }

    public void deliver(String app, String from, String text) {
        useHands(
                "notify",
                new ObjectMapper()
                        .createObjectNode()
                        .put("app", app)
                        .put("from", from)
                        .put("text", text)
                        .toString());
    }

    public void write(String app, String text) {
        useHands(
                "write",
                new ObjectMapper()
                        .createObjectNode()
                        .put("app", app)
                        .put("text", text)
                        .toString());
    }

    /** What each app really holds, by its name. */
    public JsonNode apps() {
        return json("/truth").path("apps");
    }

    public void openMiniWob(String task, long seed) {
        openPage(address("/miniwob/miniwob/" + task + ".html?seed=" + seed).toString());
    }

    /** For each task of MiniWoB++, whether it has started and the reward that its judge gave. */
    public JsonNode miniWobEpisodes() {
        return json("/miniwob/episodes");
    }

    private JsonNode json(String path) {
        try {
            return new ObjectMapper().readTree(send(request(path).build()));
        } catch (JsonProcessingException e) {
            throw new Problem(
                    "What answers on port %d is not the simulator. Choose another --port.".formatted(port), e);
        }
    }

    private void useHands(String action, String body) {
        send(request("/hands/" + action)
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build());
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(address(path)).timeout(Duration.ofSeconds(30));
    }

    private URI address(String path) {
        return URI.create("http://" + Loopback.HOST + ":" + port + path);
    }

    private String send(HttpRequest request) {
        String path = request.uri().getPath();
        try {
            var response = http.send(request, HttpResponse.BodyHandlers.ofString(UTF_8));
            if (response.statusCode() / 100 != 2) {
                throw new Problem("The simulator refused %s: %s".formatted(path, response.body()));
            }
            return response.body();
        } catch (IOException e) {
            throw new Problem("The simulator did not answer %s (%s). Its log may say why.".formatted(path, e), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Problem("Interrupted while waiting for the simulator.", e);
        }
    }
}
