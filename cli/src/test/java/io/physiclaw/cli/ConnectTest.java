package io.physiclaw.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import io.physiclaw.common.link.Credential;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConnectTest {
    private static final String LAUNCHER = "/opt/Ana's \"tools\" $HOME/physiclaw";

    @TempDir
    Path home;

    @BeforeEach
    void nameLauncher() {
        System.setProperty(ConnectCommand.LAUNCHER_PROPERTY, LAUNCHER);
    }

    @AfterEach
    void forgetLauncher() {
        System.clearProperty(ConnectCommand.LAUNCHER_PROPERTY);
    }

    @ParameterizedTest
    @CsvSource({
        "cursor, /mcpServers, headers, ''",
        "vscode, /servers, headers, http",
        "codex, /mcp_servers, http_headers, ''",
        "openclaw, /mcp/servers, headers, streamable-http"
    })
    void givesTheAddressAndTheTokenOnlyWhereOneIsNeeded(String client, String servers, String headers, String kind)
            throws IOException {
        JsonNode open = entry(client, servers, "--port", "9000");
        assertThat(open.get("url").asText()).isEqualTo("http://127.0.0.1:9000/mcp?caller=" + client);
        assertThat(open.path("type").asText() + open.path("transport").asText()).isEqualTo(kind);
        assertThat(open.has(headers)).isFalse();

        listenEverywhere();
        assertThat(entry(client, servers).path(headers).path("Authorization").asText())
                .isEqualTo(Credential.of(Credential.Link.MCP, home).authorizationHeader());
    }

    @ParameterizedTest
    @CsvSource({
        "claude-desktop, /mcpServers",
        "cursor, /mcpServers",
        "vscode, /servers",
        "codex, /mcp_servers",
        "openclaw, /mcp/servers"
    })
    void startsTheBridgeWithoutAShellOrAToken(String client, String servers) throws IOException {
        listenEverywhere();
        JsonNode entry = entry(client, servers, "--stdio");

        assertThat(entry.get("command").asText()).isEqualTo(LAUNCHER);
        assertThat(entry.get("args")).hasToString("[\"mcp\",\"--port\",\"8048\"]");
        assertThat(entry.at("/env/PHYSICLAW_HOME").asText()).isEqualTo(home.toString());
        assertThat(Path.of(entry.at("/env/JAVA_HOME").asText(), "bin", "java")).isExecutable();
        assertThat(entry.toString())
                .doesNotContain(Credential.of(Credential.Link.MCP, home).reveal());
    }

    @Test
    void claudeCodesCommandSurvivesTheShell() throws IOException {
        String line = connect("claude-code", "--stdio").out();
        Process shell = new ProcessBuilder("sh", "-c", "printf '%s\\n' " + line).start();

        assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8).lines())
                .startsWith("claude", "mcp", "add")
                .endsWith("--", LAUNCHER, "mcp", "--port", "8048");
    }

    @Test
    void aServerElsewhereGetsOnlyTheTokenThatIsNamedForIt() throws IOException {
        listenEverywhere();
        String url = "http://rig.example:8048/mcp";
        String token =
                Files.writeString(home.resolve("token"), "\uFEFFits-token\r\n").toString();

        assertThat(connect("claude-code", "--url", url).out()).endsWith(url + "?caller=claude-code'\n");
        assertThat(connect("claude-code", "--url", url, "--token-file", token).out())
                .endsWith(url + "?caller=claude-code' --header 'Authorization: Bearer its-token'\n");
        assertThat(entry("claude-desktop", "/mcpServers", "--url", url, "--token-file", token)
                        .get("args"))
                .extracting(JsonNode::asText)
                .containsExactly("mcp", "--url", url, "--token-file", token);
    }

    @ParameterizedTest
    @CsvSource({
        "emacs, claude-desktop",
        "cursor --url rig.example:8048, --url must look like",
        "cursor --url http://rig.example/mcp?caller=me, --url must look like",
        "cursor --token-file token, goes with --url",
        "cursor --url http://rig.example/mcp --token-file missing, Cannot read missing"
    })
    void printsNoSettingsAfterAMistake(String arguments, String reason) {
        Outcome outcome = Outcome.of(home, "", ("connect " + arguments).split(" ", -1));

        assertThat(outcome.status()).isNotZero();
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(reason);
    }

    private void listenEverywhere() throws IOException {
        Files.writeString(home.resolve("config.toml"), "[server]\nhost = \"0.0.0.0\"\n");
    }

    private JsonNode entry(String client, String servers, String... options) throws IOException {
        String printed = connect(client, options).out();
        JsonNode settings = client.equals("codex")
                ? new TomlMapper().readTree("[another]\nkey = 1\n" + printed)
                : new ObjectMapper().readTree(printed);
        return settings.at(servers + "/physiclaw");
    }

    private Outcome connect(String client, String... options) {
        return Outcome.of(
                home,
                "",
                Stream.concat(Stream.of("connect", client), Stream.of(options)).toArray(String[]::new));
    }
}
