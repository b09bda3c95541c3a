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

    public List<String> arguments(SimulatedRigSpec rig, Path state) {
        return List.of(
                "--seed", Long.toString(rig.seed()),
                "--machine", rig.machine().toString(),
                "--phone", rig.phone().toString(),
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

    public JsonNode json(String path) {
        try {
            return new ObjectMapper().readTree(send(request(path).build()));
        } catch (JsonProcessingException e) {
            throw new Problem(
                    "What answers on port %d is not the simulator. Choose another --port.".formatted(port), e);
        }
    }

    /** Does to the phone or the rig what a person would do by hand. */
    public void useHands(String action, String body) {
        send(request("/hands/" + action)
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build());
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(address(path)).timeout(Duration.ofSeconds(30));
    }

    public URI address(String path) {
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
