package io.physiclaw.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.common.storage.StoredFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final String TICKETS_TOKEN = "Jm4Qx8Lw2Zr6Tb0Vn3Hc5Ky7";
    private static final String CONFIG = """
            provider.anthropic_api_key = 'plainwordsforakey'
            # provider.openai_api_key = "commentedoutkey"
            providers = { qwen = { base_url = 'https://me:gatewaypassword@gateway.example/v1?sig=querysignature' } }
            [owner]
            webhook = 'https://ntfy.example/mytopic'
            ntfy_token = \"""
            tokenonitsownline\"""
            """;
    private static final Map<String, String> VARIABLES =
            Map.of("GEMINI_API_KEY", "keyfromavariable", "SOME_PROXY", "http://me:proxypassword@proxy.example:3128");

    /** Found nowhere in the home any more. */
    private static final Map<String, String> REPLACED = Map.of(
            "sk-ant-api03-oldoldoldoldold", "%s",
            "OldOwnerToken0123456789", "Authorization: Bearer %s",
            "OldPairingSecret01234567", "GET http://192.168.1.20:8049/bridge?key=%s failed",
            "OldPairingSecret76543210", "GET /bridge?key=%s",
            "oldcamerapassword", "rtsp://admin:%s@camera.example/stream",
            "OldTicketsToken01234567", "physiclaw-1/arm/pi.example:8051/pin/%s");

    private final List<String> secrets = new ArrayList<>(List.of(
            "plainwordsforakey",
            "commentedoutkey",
            "gatewaypassword",
            "querysignature",
            "mytopic",
            "keyfromavariable",
            "proxypassword",
            "keyinthekeyfile",
            "camerapassword",
            "tokenonitsownline",
            "K7M2XQ9P",
            "135790",
            "246813",
            TICKETS_TOKEN));

    @TempDir
    Path folder;

    private SampleHome home;

    @BeforeEach
    void plant() throws Exception {
        home = SampleHome.in(folder.resolve("home"));
        Path root = home.root();
        Files.writeString(root.resolve("config.toml"), CONFIG);
        Files.writeString(
                root.resolve("keys.json"), "{\"version\": 1, \"keys\": {\"provider.x\": \"keyinthekeyfile\"}}");
        Files.writeString(root.resolve("camera.json"), "{\"chosen\": \"http://admin:camerapassword@camera.example/\"");
        Files.writeString(
                root.resolve("payments.json"), "{\"version\": 1, \"checkouts\": [{\"code\" : \"K7M2XQ9P\"}]}");
        Files.writeString(
                home.pathOf(StoredFile.TICKET), "{\"ticket\": \"physiclaw-1/arm/pi.example:8051/pin/" + TICKETS_TOKEN);
        Files.delete(home.pathOf(StoredFile.PASSCODE));
        Files.delete(home.pathOf(StoredFile.PAYMENT_PIN));
        new OwnerSecret(OwnerSecret.Kind.PASSCODE, root).set("135790");
        new OwnerSecret(OwnerSecret.Kind.PAYMENT_PIN, root).set("246813");
        for (Credential.Link link : Credential.Link.values()) {
            Files.deleteIfExists(Credential.file(link, root));
            secrets.add(Credential.of(link, root).reveal());
        }
        Files.createDirectories(root.resolve("logs"));
        Files.writeString(root.resolve("logs/agent-service.log"), leak());
        Files.writeString(root.resolve("logs/arm-service.log.1"), leak());
        Files.writeString(root.resolve("pictures/7-1.jpg"), "Of session 7");
        Files.writeString(root.resolve("pictures/17-1.jpg"), "Of session 17");
        home.execute("""
                INSERT INTO session VALUES (7, 'Order tea'), (17, 'Another task');
                INSERT INTO turn VALUES (7, '%s'), (17, 'Another result');""".formatted(leak()));
    }

    @Test
    void holdsTheLogsAndTheChosenSessionButNoSecret() throws IOException {
        Map<String, String> parts = report("", "7");

        assertThat(parts)
                .containsOnlyKeys(
                        "about.txt",
                        "files.txt",
                        "status.txt",
                        "logs/agent-service.log",
                        "logs/arm-service.log.1",
                        "session-7.json");
        assertHasNoSecret(parts);
        assertThat(parts.get("logs/agent-service.log"))
                .contains("12:00:01.135 The belt squeaks", "GET http://192.168.1.20:8049 failed");
        assertThat(parts.get("status.txt")).contains("camera.json is damaged");
        JsonNode session = new ObjectMapper().readTree(parts.get("session-7.json"));
        assertThat(session.findValuesAsText("task")).containsExactly("Order tea");
        assertThat(session.findValuesAsText("result"))
                .singleElement()
                .asString()
                .contains("The belt squeaks");
    }

    @Test
    void hidesThemWhenTheSettingsDoNotLoad() throws IOException {
        Files.writeString(home.root().resolve("config.toml"), CONFIG + "broken = ");

        Map<String, String> parts = report("");

        assertThat(parts.get("status.txt")).contains("not valid TOML");
        assertHasNoSecret(parts);
    }

    @Test
    void hidesThemInTheLogsOfCompose() throws IOException {
        Map<String, String> parts = report(leak(), "--logs-from-input");

        assertThat(parts.get("logs/compose.log")).contains("The belt squeaks");
        assertHasNoSecret(parts);
    }

    @Test
    void addsThatSessionsPicturesOnlyIfAsked() throws IOException {
        assertThat(report("", "7", "--pictures"))
                .containsKey("pictures/7-1.jpg")
                .doesNotContainKey("pictures/17-1.jpg");
    }

    @Test
    void namesASessionThatIsNotThere() {
        Outcome report = Outcome.of(home.root(), "", "report", "8", "--output", folder.toString());

        assertThat(report.err()).contains("no session 8");
        assertThat(folder.toFile().list()).containsExactly("home");
    }

    private String leak() {
        var log = new StringBuilder("12:00:01.135 The belt squeaks\n");
        secrets.forEach(secret -> log.append("It said %s, and \"%s\".\n".formatted(secret, secret)));
        REPLACED.forEach((secret, line) -> log.append(line.formatted(secret)).append('\n'));
        return log.toString();
    }

    private void assertHasNoSecret(Map<String, String> parts) {
        assertThat(parts.toString()).doesNotContain(secrets).doesNotContain(REPLACED.keySet());
    }

    private Map<String, String> report(String input, String... options) throws IOException {
        Path archive = folder.resolve("report.zip");
        var environment = new HashMap<>(Outcome.environment(home.root()));
        environment.putAll(VARIABLES);
        var said = new StringWriter();
        var terminal = new Terminal(
                new BufferedReader(new StringReader(input)), new PrintWriter(said), new PrintWriter(said), false);
        int status = Physiclaw.run(
                new Invocation(environment, home.root(), terminal),
                Stream.concat(Stream.of("report", "--output", archive.toString()), Stream.of(options))
                        .toArray(String[]::new));
        assertThat(status).as(said.toString()).isZero();
        Map<String, String> parts = new TreeMap<>();
        try (var zip = new ZipInputStream(Files.newInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                parts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return parts;
    }
}
