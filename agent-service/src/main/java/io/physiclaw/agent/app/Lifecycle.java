package io.physiclaw.agent.app;

import io.physiclaw.agent.trigger.Agent;
import io.physiclaw.common.link.RunningAgent;
import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.VersionedFile;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Starts and stops the agent, and keeps the file that says where the service listens. */
@Singleton
final class Lifecycle {
    private final Settings settings;
    private final VersionedFile<RunningAgent> note;

    Lifecycle(LiveSettings live) {
        settings = live.get();
        note = RunningAgent.note(settings.home(), settings.server().port());
    }

    void start(@Observes StartupEvent event, Agent agent) {
        agent.start();
        note.write(new RunningAgent(
                settings.engine().address().toString(), settings.home().state().toString()));
    }

    void stop(@Observes ShutdownEvent event, Agent agent) {
        note.delete();
        agent.close();
    }
}
