package io.physiclaw.testkit;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The simulator's HTTP interface: what really happened, and what a person or bad luck can do. */
public record World(URI address) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final ObjectMapper JSON = new ObjectMapper()
            .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    public record Touch(List<Double> start, List<Double> end, long atMs, long ms) {}

    public record Coil(int duty, long longestOnMs) {}

    public record Hidden(double areaMm2) {}

    public record Truth(
            String screen,
            List<Double> sizeMm,
            List<Touch> touches,
            long changedAtMs,
            Coil coil,
            int crashes,
            JsonNode apps,
            List<JsonNode> mishaps,
            List<Double> tip,
            Hidden hidden) {
        public Touch lastTouch() {
            return touches.get(touches.size() - 1);
        }

        public double millimetresBetween(List<Double> from, List<Double> to) {
            return Math.hypot((from.get(0) - to.get(0)) * sizeMm.get(0), (from.get(1) - to.get(1)) * sizeMm.get(1));
        }
    }

    public Truth truth() throws IOException, InterruptedException {
        return JSON.readValue(send("GET", "/truth", new byte[0]), Truth.class);
    }

    public void show(Path picture) throws IOException, InterruptedException {
        send("POST", "/show", Files.readAllBytes(picture));
    }

    public void inject(String fault) throws IOException, InterruptedException {
        send("POST", "/faults/" + fault, new byte[0]);
    }

    public void clear(String fault) throws IOException, InterruptedException {
        send("DELETE", "/faults/" + fault, new byte[0]);
    }

    private String send(String method, String path, byte[] body) throws IOException, InterruptedException {
        HttpResponse<String> response = HTTP.send(
                HttpRequest.newBuilder(address.resolve(path))
                        .method(method, BodyPublishers.ofByteArray(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() / 100 != 2) {
            throw new IOException("%s %s gave %d: %s".formatted(method, path, response.statusCode(), response.body()));
        }
        return response.body();
    }
}
