package io.physiclaw.orchestrator.app;

import com.google.protobuf.Empty;
import io.grpc.ManagedChannel;
import io.grpc.StatusRuntimeException;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.orchestrator.rig.AgentMeters;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.Totals;
import jakarta.servlet.annotation.WebServlet;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** Serves Prometheus the rig's measurements, and the agent's totals. */
@WebServlet(urlPatterns = "/metrics")
public class MetricsServlet extends HttpServlet {
    private static final String TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8";

    /** Prometheus gives a scrape 10 s. */
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private final PrometheusMeterRegistry registry;
    private final AgentMeters agentMeters;
    private final ManagedChannel agent;

    MetricsServlet(Settings settings, PrometheusMeterRegistry registry) {
        this.registry = registry;
        agentMeters = new AgentMeters(registry);
        agent = Endpoint.AGENT.open(settings);
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        agentMeters.note(agentTotals());
        response.setContentType(TEXT_FORMAT);
        registry.scrape(response.getOutputStream(), TEXT_FORMAT);
    }

    @Override
    public void destroy() {
        agent.shutdownNow();
    }

    private Optional<Totals> agentTotals() {
        try {
            return Optional.of(
                    AgentGrpc.newBlockingStub(agent).withDeadlineAfter(PATIENCE).getTotals(Empty.getDefaultInstance()));
        } catch (StatusRuntimeException absent) {
            // The next scrape then connects afresh, and not after gRPC's wait of up to two minutes.
            agent.enterIdle();
            return Optional.empty();
        }
    }
}
