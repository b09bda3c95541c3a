package io.physiclaw.orchestrator.tools;

import io.grpc.Context;
import io.physiclaw.common.Problem;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Runs tools for any kind of client: within the time limit, and with every failure turned into a reply. */
public record ToolRegistry(List<Tool> tools, ScheduledExecutorService timer) {
    private static final System.Logger LOG = System.getLogger(ToolRegistry.class.getName());

    /** Clients give up at 60 s. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(48);

    public Reply call(Tool tool, Map<String, Object> values) {
        // Every gRPC call and every wait under this context ends at its deadline.
        try (var call = Context.ROOT.withDeadlineAfter(TIME_LIMIT.toMillis(), TimeUnit.MILLISECONDS, timer)) {
            return call.call(() -> tool.handler().apply(new Arguments(values, tool.parameters())));
        } catch (Problem problem) {
            return Reply.failure(tool.name(), problem.getMessage());
        } catch (Exception bug) {
            LOG.log(Level.ERROR, "The tool " + tool.name() + " failed", bug);
            return Reply.failure(
                    tool.name(),
                    "An internal fault, which the server's log records. Peek before you repeat a gesture.");
        }
    }
}
