package io.physiclaw.system.compose;

import static io.physiclaw.testkit.Installation.ROOT;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.physiclaw.testkit.Command;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.ComposeContainer;
import org.testcontainers.containers.ContainerState;
import org.testcontainers.containers.wait.strategy.Wait;

/** Builds the images, starts the stack on the simulator, and taps with the command that a user would run. */
class ComposeStackCheck {
    private static final String SIMULATOR = "simulator-1";
    private static final Map<String, String> SETTINGS =
            Map.of("COMPOSE_PROFILES", "simulator", "COMPOSE_FILE", "docker-compose.yml", "LAN_ADDRESS", "");

    @Test
    @Timeout(value = 45, unit = MINUTES)
    @EnabledIfEnvironmentVariable(
            named = "DOCKER_HOST",
            matches = ".+",
            disabledReason = "No container engine is named in DOCKER_HOST")
    void theStackCalibratesAndTaps() throws Exception {
        assumeTrue(DockerClientFactory.instance().isDockerAvailable(), "No container engine answers");
        try (var stack = new ComposeContainer(ROOT.resolve("docker-compose.yml").toFile())) {
            stack.withEnv(SETTINGS)
                    .withPull(false)
                    .withBuild(true)
                    .withRemoveImages(ComposeContainer.RemoveImages.LOCAL)
                    .waitingFor(
                            SIMULATOR, Wait.forLogMessage("Ready: .*", 1).withStartupTimeout(Duration.ofMinutes(10)))
                    .withStartupTimeout(Duration.ofMinutes(15))
                    .start();
            ContainerState simulator =
                    stack.getContainerByServiceName(SIMULATOR).orElseThrow();
            JsonNode before = truth(simulator);

            String output = physiclaw(simulator, "call", "tap", "{\"text\": \"Clock\"}");

            JsonNode after = truth(simulator);
            assertThat(after.path("touches")).hasSize(before.path("touches").size() + 1);
            assertThat(after.path("screen").asText()).as(output).startsWith("clock");
        }
    }

    private static String physiclaw(ContainerState member, String command, String tool, String arguments)
            throws Exception {
        var builder = new ProcessBuilder(ROOT.resolve("docker/physiclaw").toString(), command, tool, arguments);
        builder.environment().putAll(SETTINGS);
        builder.environment()
                .put(
                        "COMPOSE_PROJECT_NAME",
                        member.getContainerInfo().getConfig().getLabels().get("com.docker.compose.project"));
        return new Command(builder).outputOnExit(0);
    }

    private static JsonNode truth(ContainerState simulator) throws Exception {
        return new ObjectMapper()
                .readTree(simulator
                        .execInContainer("curl", "-fsS", "--noproxy", "*", "http://127.0.0.1:8050/truth")
                        .getStdout());
    }
}
