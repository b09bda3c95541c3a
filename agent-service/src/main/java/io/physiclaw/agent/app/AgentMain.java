package io.physiclaw.agent.app;

import io.physiclaw.common.app.ServiceLauncher;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.settings.LiveSettings;
import io.quarkus.runtime.annotations.QuarkusMain;

@QuarkusMain
public final class AgentMain {
    private AgentMain() {}

    public static void main(String... arguments) {
        ServiceLauncher.serve(Endpoint.AGENT, settings -> new OwnFiles(new LiveSettings(System.getenv())).publish());
    }
}
