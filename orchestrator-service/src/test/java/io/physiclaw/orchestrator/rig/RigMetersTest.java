package io.physiclaw.orchestrator.rig;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.physiclaw.proto.agent.Tokens;
import io.physiclaw.proto.agent.Totals;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RigMetersTest {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

    @Test
    void theAgentsTotalsNeverDipToZeroWhileItIsAway() {
        var agent = new AgentMeters(registry);
        agent.note(Optional.empty());
        assertThat(registry.scrape()).contains("physiclaw_agent_up 0").doesNotContain("tokens");

        agent.note(Optional.of(Totals.newBuilder()
                .setTokens(Tokens.newBuilder().setInput(900).setCachedInput(600).setOutput(40))
                .putSessions("DONE", 2)
                .build()));
        assertThat(registry.scrape()).contains("physiclaw_agent_up 1");

        agent.note(Optional.empty());
        assertThat(registry.scrape())
                .contains(
                        "physiclaw_agent_up 0",
                        "physiclaw_agent_tokens_total{kind=\"fresh_input\"} 300",
                        "physiclaw_agent_tokens_total{kind=\"cached_input\"} 600",
                        "physiclaw_agent_tokens_total{kind=\"output\"} 40",
                        "physiclaw_agent_sessions_total{verdict=\"done\"} 2",
                        "physiclaw_agent_sessions_total{verdict=\"fail\"} 0");
    }

    @Test
    void anOutageBetweenTwoScrapesIsCountedOnceAndAStartIsNone() {
        var parts = new PartMeters(registry);
        RigStatus down = RigStatus.getDefaultInstance();
        RigStatus up = RigStatus.newBuilder()
                .setCamera(DeviceStatus.newBuilder().setState(DeviceStatus.State.READY))
                .build();

        Stream.of(down, up, down, down, up).forEach(parts::note);

        assertThat(registry.scrape())
                .contains(
                        "physiclaw_part_ready{part=\"camera\"} 1",
                        "physiclaw_part_outages_total{part=\"camera\"} 1",
                        "physiclaw_part_ready{part=\"board\"} 0",
                        "physiclaw_part_outages_total{part=\"board\"} 0");
    }

    @Test
    void theManualNamesEveryMetricAndEveryFixedLabel() throws IOException {
        new RigMeters(registry).noteCall("tap", false, Duration.ofSeconds(3));
        new PartMeters(registry).note(RigStatus.getDefaultInstance());
        new AgentMeters(registry).note(Optional.of(Totals.getDefaultInstance()));

        String[] names = Pattern.compile("(?m)^# TYPE (\\w+?)(?:_max)? |(?:kind|stage|part|verdict)=\"(\\w+)\"")
                .matcher(registry.scrape())
                .results()
                .map(found -> "`" + (found.group(1) == null ? found.group(2) : found.group(1)) + "`")
                .toArray(String[]::new);

        assertThat(Files.readString(Path.of("..", "docs", "metrics.md"))).contains(names);
    }
}
