package io.physiclaw.console.link;

import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.settings.Settings;
import java.nio.file.Path;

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

    @Override
    public void close() {
        rig.channel().shutdownNow();
        agent.channel().shutdownNow();
    }
}
