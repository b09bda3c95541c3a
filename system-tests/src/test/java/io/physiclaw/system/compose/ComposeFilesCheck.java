package io.physiclaw.system.compose;

import static io.physiclaw.testkit.Installation.ROOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Maps;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Credential.Link;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.orchestrator.bridge.BridgeAddress;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the Compose files and the Dockerfile against the build. It needs {@code docker-compose}, but no engine. */
class ComposeFilesCheck {
    private static final String MAIN = "docker-compose.yml";
    private static final String DOCKERFILE = "docker/Dockerfile";
    private static final String PI = "docker/arm-pi.yml";
    private static final String GPU = "docker/vision-gpu.yml";

    /** The console calls the agent from the orchestrator's container. */
    private static final Map<Link, Set<String>> ENDS = Map.of(
            Link.ARM, Set.of("arm", "orchestrator"),
            Link.VISION, Set.of("vision", "orchestrator"),
            Link.TOOLS, Set.of("orchestrator", "agent"),
            Link.OWNER, Set.of("orchestrator", "cli", "simulator"),
            Link.AGENT, Set.of("agent", "cli", "orchestrator"));

    private static final Set<String> KEY_HOLDERS = Set.of("agent", "cli", "maintenance");

    @TempDir
    Path folder;

    /** Away from any .env of the checkout. */
    @BeforeEach
    void copyFiles() throws IOException {
        Files.createDirectory(folder.resolve("docker"));
        for (String file : List.of(MAIN, DOCKERFILE, PI, GPU)) {
            Files.copy(ROOT.resolve(file), folder.resolve(file));
        }
    }

    @Test
    void allThatTheyNameExists() throws Exception {
        checkAll();
    }

    @Test
    void theSimulatorsCommandExists() throws Exception {
        String command =
                services("--profile=simulator").at("/simulator/command/0").asText();

        try (var installation = new Installation()) {
            assertThat(installation.run(command, "--help").outputOnExit(0)).contains("physiclaw " + command);
        }
    }

    @Test
    void onlyTheSimulatedPhoneIsSentToAnAddressInsideTheStack() throws Exception {
        assertThatThrownBy(() -> bridgeHostWith("")).hasMessageContaining("set LAN_ADDRESS");
        assertThat(bridgeHostWith("LAN_ADDRESS=")).isEqualTo("orchestrator");
        assertThat(bridgeHostWith("LAN_ADDRESS=192.168.1.20")).isEqualTo("192.168.1.20");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            docker-compose.yml    | cap_drop:                | cap_dorp:             | cap_dorp
            docker-compose.yml    | PHYSICLAW_BRIDGE_HOST    | PHYSICLAW_BRIGDE_HOST | Unknown setting
            docker-compose.yml    | 8049:8049                | 8050:8050             | published port
            docker-compose.yml    | MCP_ADDRESS:-127.0.0.1   | MCP_ADDRESS:-0.0.0.0  | where MCP is published
            docker-compose.yml    | https://agent:8054       | http://agent:8054     | health check
            docker-compose.yml    | target: agent            | target: agents        | the stage of agent
            docker-compose.yml    | models:/models           | models:/model         | /model
            docker-compose.yml    | tools-link:/state/links/tools | owner-link:/state/links/owner | the ends of
            docker-compose.yml    | vision-state:/state      | keys:/state           | who can read the keys
            docker/Dockerfile     | /keys/keys.json          | /data/keys.json       | the key file
            docker-compose.yml    | agent-state:/volumes/agent | vision-state:/volumes/agent | what a backup sees
            docker/Dockerfile     | /src/cli/target/lib      | /src/cli/target/libs  | cli/target/libs
            docker/Dockerfile     | quarkus-run.jar"]        | app.jar"]             | app.jar in the image
            docker/Dockerfile     | USER physiclaw           | USER root             | the user of
            docker/arm-pi.yml     | arm-service,cli          | arm-service           | the modules that are built
            docker/vision-gpu.yml | -Pcuda                   | -Pgpu                 | the Maven profile
            docker/vision-gpu.yml | DEVICE: cuda             | DEVICE: gpu           | PHYSICLAW_VISION_DEVICE
            """)
    void aMistakeIsFound(String file, String right, String wrong, String complaint) throws IOException {
        Files.writeString(
                folder.resolve(file), Files.readString(folder.resolve(file)).replace(right, wrong));

        assertThatThrownBy(this::checkAll).hasMessageContaining(complaint);
    }

    private String bridgeHostWith(String answers) throws Exception {
        Files.writeString(folder.resolve(".env"), answers);
        String host = services("--profile=*")
                .at("/orchestrator/environment/PHYSICLAW_BRIDGE_PUBLIC_HOST")
                .asText();
        return new BridgeAddress(new Settings.Bridge("0.0.0.0", Optional.of(host)), 8049, Credential.temporary())
                .host();
    }

    private void checkAll() throws Exception {
        Map<String, Container> all = check("--profile=*");
        ENDS.forEach((link, ends) -> {
            var volumes = Maps.filterValues(Maps.transformValues(all, one -> one.volumeOf(link)), Optional::isPresent);
            assertThat(volumes.keySet()).as("the ends of %s", link).isEqualTo(ends);
            assertThat(Set.copyOf(volumes.values()))
                    .as("the volume of %s", link)
                    .hasSize(1);
        });
        assertThat(Maps.filterValues(all, one -> one.mounts("keys")))
                .as("those who can read the keys")
                .containsOnlyKeys(KEY_HOLDERS)
                .allSatisfy((name, one) ->
                        assertThat(one.volumeOfKeys()).as("the key file").contains("keys"));
        assertThat(all.get("agent").mayWriteSettings())
                .as("the agent saves settings")
                .isTrue();
        for (String holder : List.of("arm", "orchestrator", "agent")) {
            assertThat(all.get("maintenance").volumeAt(Path.of("/volumes", holder)))
                    .as("what a backup sees of %s", holder)
                    .isEqualTo(all.get(holder).volumeAt(Path.of("/state")));
        }
        assertThat(check("--file=" + PI)).containsOnlyKeys("arm");
        assertThat(check("--file=" + GPU)).containsOnlyKeys("vision");
    }

    private Map<String, Container> check(String option) throws Exception {
        Map<String, Image> stages = Image.stagesOf(Files.readString(folder.resolve(DOCKERFILE)));
        Map<String, Container> containers = new TreeMap<>();
        for (Map.Entry<String, JsonNode> service : services(option).properties()) {
            assertThat(service.getValue().at("/build/dockerfile").asText()).isEqualTo(DOCKERFILE);
            var container = new Container(service.getKey(), service.getValue(), stages);
            container.check();
            containers.put(service.getKey(), container);
        }
        return containers;
    }

    private JsonNode services(String option) throws Exception {
        var builder = new ProcessBuilder("docker-compose", "--file=" + MAIN, option, "config", "--format=json")
                .directory(folder.toFile());
        builder.environment().keySet().retainAll(Set.of("PATH", "HOME"));
        builder.environment().put("DOCKER_HOST", "unix://" + folder.resolve("no-engine"));
        return new ObjectMapper().readTree(new Command(builder).outputOnExit(0)).path("services");
    }
}
