package io.physiclaw.console.work;

import static io.physiclaw.console.link.ServiceClient.NOTHING;

import io.grpc.Context;
import io.physiclaw.common.Problem;
import io.physiclaw.console.link.ServiceClient;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.AgentStatus;
import io.physiclaw.proto.agent.SessionEvent;
import io.physiclaw.proto.agent.Task;
import java.util.Optional;

/** The latest task that was given in the console. The console holds its call, so closing the page does not stop it. */
public final class ConsoleTask {
    private record Run(Context.CancellableContext call, BackgroundCall<SessionEvent> session) {}

    private final ServiceClient agent;
    private volatile Optional<Run> latest = Optional.empty();

    public ConsoleTask(ServiceClient agent) {
        this.agent = agent;
    }

    public synchronized void start(String task) {
        if (latest.filter(run -> run.session().snapshot().running()).isPresent()) {
            throw new Problem("Your last task is still running. Wait for its end, or stop it.");
        }
        AgentStatus status = agent.ask(AgentGrpc::newBlockingStub, stub -> stub.getStatus(NOTHING));
        if (!status.getReady()) {
            throw new Problem(status.getDetail());
        }
        Context.CancellableContext call = Context.ROOT.withCancellation();
        var session = new BackgroundCall<SessionEvent>(agent, call::close);
        latest = Optional.of(new Run(call, session));
        call.run(() -> AgentGrpc.newStub(agent.channel())
                .run(Task.newBuilder().setText(task).build(), session));
    }

    /** The session stops before its next touch. */
    public void stop() {
        Optional<Run> stopped = latest;
        latest = Optional.empty();
        stopped.ifPresent(run -> run.call().close());
    }

    /** Why the agent did not take the latest task, or lost it. Empty if it did neither. */
    public String refusal() {
        return latest.map(run -> run.session().snapshot().failure()).orElse("");
    }
}
