package io.physiclaw.agent.app;

import io.physiclaw.agent.chat.Mailbox;
import io.physiclaw.agent.database.Database;
import io.physiclaw.agent.journal.Books;
import io.physiclaw.agent.loop.Drivers;
import io.physiclaw.agent.phone.Orchestrator;
import io.physiclaw.agent.session.Driver;
import io.physiclaw.agent.session.Library;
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
    Library library(LiveSettings settings, Jdbi database, Clock clock) {
        return Library.open(settings, database, clock);
    }

    @Produces
    @Singleton
    Books books(LiveSettings settings, Jdbi database, Clock clock) {
        return Books.open(database, settings, clock);
    }

    @Produces
    @Singleton
    Agent agent(LiveSettings settings, Jdbi database, Clock clock, Library library, Books books) {
        var orchestrator = new Orchestrator(Channels.open(
                settings.get().server().grpcAddress(),
                Credential.of(Credential.Link.TOOLS, settings.get().home().state())));
        Supplier<Driver> drivers = () -> Drivers.open(settings.requireSound(), clock);
        return new Agent(
                database,
                new Session.Means(settings, books, library, new Mailbox(database), drivers, clock),
                orchestrator);
    }
}
