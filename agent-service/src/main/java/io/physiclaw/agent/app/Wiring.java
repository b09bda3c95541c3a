package io.physiclaw.agent.app;

import io.physiclaw.agent.chat.Mailbox;
import io.physiclaw.agent.database.Database;
import io.physiclaw.agent.journal.SessionStores;
import io.physiclaw.agent.loop.ModelDrivers;
import io.physiclaw.agent.phone.OrchestratorClient;
import io.physiclaw.agent.session.AgentKnowledge;
import io.physiclaw.agent.session.ModelDriver;
import io.physiclaw.agent.session.Session;
import io.physiclaw.agent.trigger.Agent;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.LiveSettings;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.InstantSource;
import java.util.function.Supplier;
import org.jdbi.v3.core.Jdbi;

/** Builds the service's parts from the settings. */
final class Wiring {
    @Produces
    @Singleton
    LiveSettings settings() {
        return new LiveSettings(System.getenv());
    }

    @Produces
    @Singleton
    Home home(LiveSettings settings) {
        return settings.get().home();
    }

    /** In the owner's time zone. */
    @Produces
    @Singleton
    Clock clock(LiveSettings settings) {
        return settings.clock(InstantSource.system());
    }

    @Produces
    @Singleton
    Jdbi database(Home home) {
        return Database.open(home.state());
    }

    @Produces
    @Singleton
    AgentKnowledge knowledge(LiveSettings settings, Jdbi database, Clock clock) {
        return AgentKnowledge.open(settings, database, clock);
    }

    @Produces
    @Singleton
    SessionStores stores(LiveSettings settings, Jdbi database, Clock clock) {
        return SessionStores.open(database, settings, clock);
    }

    @Produces
    @Singleton
    Agent agent(LiveSettings settings, Jdbi database, Clock clock, AgentKnowledge knowledge, SessionStores stores) {
        var orchestrator = new OrchestratorClient(Channels.open(
                settings.get().server().grpcAddress(),
                Credential.of(Credential.Link.TOOLS, settings.get().home().state())));
        Supplier<ModelDriver> drivers = () -> ModelDrivers.open(settings.requireValid(), clock);
        return new Agent(
                database,
                new Session.Dependencies(settings, stores, knowledge, new Mailbox(database), drivers, clock),
                orchestrator);
    }
}
