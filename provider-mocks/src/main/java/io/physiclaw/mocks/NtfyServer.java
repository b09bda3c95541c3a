package io.physiclaw.mocks;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The real ntfy server on loopback, with one user, and that user's app. Only two topics are open to strangers. */
public final class NtfyServer implements AutoCloseable {
    public static final String READABLE_BY_ALL = "readable";
    public static final String WRITABLE_BY_ALL = "writable";

    private static final String TOKEN = "tk_" + "a".repeat(29);

    /** Of the right form, and of no password. */
    private static final String HASH = "$2a$10$" + "a".repeat(53);

    private final HttpClient http = HttpClient.newHttpClient();
    private final String root;
    private final Process process;

    public NtfyServer(Path folder) throws IOException, InterruptedException {
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            root = "http://127.0.0.1:" + free.getLocalPort();
        }
        Path settings = Files.writeString(folder.resolve("server.yml"), """
                base-url: %1$s
                listen-http: "%2$s"
                cache-file: cache.db
                attachment-cache-dir: attachments
                auth-file: users.db
                auth-default-access: deny-all
                auth-users: ["owner:%3$s:admin"]
                auth-tokens: ["owner:%4$s"]
                auth-access: ["*:%5$s:read-only", "*:%6$s:write-only"]
                visitor-request-limit-exempt-hosts: 127.0.0.1
                visitor-subscription-limit: 200
                """.formatted(
                        root, URI.create(root).getAuthority(), HASH, TOKEN, READABLE_BY_ALL, WRITABLE_BY_ALL));
        process = new ProcessBuilder("ntfy", "serve", "--config", settings.toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        while (!answers()) {
            if (!process.isAlive()) {
                throw new IOException(Files.readString(folder.resolve("log")));
            }
            Thread.sleep(50);
        }
    }

    public String token() {
        return TOKEN;
    }

    public String addressOf(String topic) {
        return root + "/" + topic;
    }

    public void write(String topic, String text) throws IOException, InterruptedException {
        post(addressOf(topic), "Bearer " + TOKEN, text);
    }

    /** Oldest first. */
    public List<JsonNode> read(String topic) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(addressOf(topic) + "/json?poll=1"))
                .header("Authorization", "Bearer " + TOKEN);
        return http.send(request.build(), HttpResponse.BodyHandlers.ofLines())
                .body()
                .map(Json::parse)
                .toList();
    }

    /** As the app does, with nothing but what the message holds. */
    public void press(JsonNode message, String label) throws IOException, InterruptedException {
        JsonNode button = message.path("actions")
                .valueStream()
                .filter(action -> action.path("label").asText().equals(label))
                .findFirst()
                .orElseThrow();
        post(
                button.path("url").asText(),
                button.at("/headers/Authorization").asText(),
                button.path("body").asText());
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }

    private void post(String address, String authorization, String text) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(address))
                .header("Authorization", authorization)
                .POST(HttpRequest.BodyPublishers.ofString(text));
        HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() != 200) {
            throw new IOException(response.body());
        }
    }

    private boolean answers() throws IOException, InterruptedException {
        try {
            read("any");
            return true;
        } catch (ConnectException notYet) {
            return false;
        }
    }
}
