package io.physiclaw.console.link;

import static io.physiclaw.console.link.ServiceClient.NOTHING;

import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.AgentStatus;
import io.physiclaw.proto.orchestrator.RigStatus;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.proto.payments.Approval;
import io.physiclaw.proto.payments.PaymentsGrpc;
import java.nio.file.Path;
import java.util.List;

/** The console's clients for the orchestrator and the agent, both with the owner's credentials. */
public record ServiceClients(ServiceClient rig, ServiceClient agent) implements AutoCloseable {
    public static ServiceClients open(Settings settings) {
        Path state = settings.home().state();
        return new ServiceClients(
                new ServiceClient(
                        Channels.open(settings.server().grpcAddress(), Credential.of(Credential.Link.OWNER, state)),
                        "The server is not answering. It may be starting or stopping: try again shortly."),
                new ServiceClient(
                        Channels.open(settings.engine().address(), Credential.of(Credential.Link.AGENT, state)),
                        "The agent is not running. It starts last, so give it a moment. If that lasts, see"
                                + " `logs/agent-service.log`."));
    }

    public RigStatus rigStatus() {
        return rig.ask(SetupGrpc::newBlockingStub, setup -> setup.getStatus(NOTHING));
    }

    public AgentStatus agentStatus() {
        return agent.ask(AgentGrpc::newBlockingStub, stub -> stub.getStatus(NOTHING));
    }

    public List<Approval> waitingPayments() {
        return rig.ask(PaymentsGrpc::newBlockingStub, payments -> payments.listApprovals(NOTHING))
                .getApprovalsList();
    }

    public List<Approval> paymentHistory() {
        return rig.ask(PaymentsGrpc::newBlockingStub, payments -> payments.listHistory(NOTHING))
                .getApprovalsList();
    }

    @Override
    public void close() {
        rig.channel().shutdownNow();
        agent.channel().shutdownNow();
    }
}
