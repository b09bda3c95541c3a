package io.physiclaw.orchestrator.rig;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.physiclaw.proto.agent.Session;
import io.physiclaw.proto.agent.Totals;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Republishes the built-in agent's totals, so that an owner has only one address to scrape. */
public final class AgentMeters {
    private static final List<Session.Verdict> VERDICTS =
            List.of(Session.Verdict.DONE, Session.Verdict.WAIT, Session.Verdict.FAIL, Session.Verdict.IDLE);

    private final MeterRegistry registry;
    private boolean everAnswered;
    private volatile boolean answers;
    private volatile Totals latest = Totals.getDefaultInstance();

    public AgentMeters(MeterRegistry registry) {
        this.registry = registry;
        Gauge.builder("physiclaw.agent.up", () -> answers ? 1 : 0)
                .description("Whether the agent answered at this scrape")
                .register(registry);
    }

    /**
     * The totals outlast restarts, so they appear only once they are known: a 0 in their place would make Prometheus
     * count them all again.
     *
     * @param totals empty if the agent does not answer
     */
    public synchronized void note(Optional<Totals> totals) {
        answers = totals.isPresent();
        latest = totals.orElse(latest);
        if (answers && !everAnswered) {
            everAnswered = true;
            register();
        }
    }

    private void register() {
        tokens(
                "fresh_input",
                totals -> totals.getTokens().getInput() - totals.getTokens().getCachedInput());
        tokens("cached_input", totals -> totals.getTokens().getCachedInput());
        tokens("output", totals -> totals.getTokens().getOutput());
        VERDICTS.forEach(verdict -> counter(totals -> totals.getSessionsOrDefault(verdict.name(), 0), "sessions")
                .description("The agent's sessions that have ended")
                .tag("verdict", RigMeters.label(verdict))
                .register(registry));
        Gauge.builder("physiclaw.agent.day.spent.tokens", () -> latest.getTokensToday())
                .description("Today's tokens, as the budget counts them")
                .register(registry);
        Gauge.builder("physiclaw.agent.day.budget.tokens", () -> latest.getTokensPerDay())
                .description("The setting budget.day_tokens")
                .register(registry);
    }

    private void tokens(String kind, ToDoubleFunction<Totals> count) {
        counter(count, "tokens")
                .description("Tokens that the agent has spent on models")
                .tag("kind", kind)
                .register(registry);
    }

    private FunctionCounter.Builder<AgentMeters> counter(ToDoubleFunction<Totals> count, String name) {
        return FunctionCounter.builder("physiclaw.agent." + name, this, meters -> count.applyAsDouble(meters.latest));
    }
}
