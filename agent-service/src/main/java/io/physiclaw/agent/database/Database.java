package io.physiclaw.agent.database;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.common.base.Throwables;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.common.storage.Backups;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfoService;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The agent's one SQLite file. A transaction that has returned survives a kill or a power cut. */
public final class Database {
    private static final String FILE = "agent.db";
    private static final Duration LONGEST_LOCK_WAIT = Duration.ofSeconds(30);

    private Database() {}

    /** Creates or migrates the file. Each handle is a connection of its own, so there is nothing to close. */
    public static Jdbi open(Path stateFolder) {
        Path file = stateFolder.resolve(FILE);
        try {
            if (!Files.exists(file)) {
                create(file);
            } else if (Files.size(file) == 0) {
                // SQLite would take it for a new database.
                throw new Problem(damage(file, "it is empty"));
            } else {
                migrate(file);
            }
        } catch (FlywayException | JdbiException | IOException e) {
            throw new Problem(
                    damage(file, String.valueOf(Throwables.getRootCause(e).getMessage())), e);
        }
        return Jdbi.create(source(file));
    }

    /** Under another name until it is whole, so that no crash leaves an empty one. */
    private static void create(Path file) throws IOException {
        Path draft = file.resolveSibling(FILE + ".draft");
        // SQLite would make it readable by everyone, and it holds what the phone showed.
        AtomicFiles.write(draft, new byte[0]);
        flyway(draft).migrate();
        Files.deleteIfExists(file.resolveSibling(FILE + ".draft-journal"));
        Files.move(draft, file, ATOMIC_MOVE);
    }

    private static void migrate(Path file) throws IOException {
        String health = Jdbi.create(source(file))
                .withHandle(handle -> handle.select("PRAGMA quick_check(1)")
                        .mapTo(String.class)
                        .one());
        if (!health.equals("ok")) {
            throw new Problem(damage(file, health));
        }
        Flyway flyway = flyway(file);
        MigrationInfoService steps = flyway.info();
        if (Stream.of(steps.applied()).anyMatch(step -> !step.getState().isResolved())) {
            throw new Problem("%s was written by a newer release of PhysiClaw. Upgrade to use it.".formatted(file));
        }
        if (steps.pending().length > 0) {
            Backups.keep(file, Files.readAllBytes(file));
        }
        flyway.migrate();
    }

    private static String damage(Path file, String cause) {
        return "Cannot open %s (%s). Restore it from a backup, or move it away to start without its jobs and sessions."
                .formatted(file, cause);
    }

    private static Flyway flyway(Path file) {
        return Flyway.configure(Database.class.getClassLoader())
                .dataSource(source(file))
                .failOnMissingLocations(true)
                .load();
    }

    private static SQLiteDataSource source(Path file) {
        var source = new SQLiteDataSource(config());
        source.setUrl("jdbc:sqlite:" + file.toUri());
        return source;
    }

    private static SQLiteConfig config() {
        var config = new SQLiteConfig();
        // Unlike a write-ahead log, this touches no file when an idle agent polls for work.
        config.setJournalMode(SQLiteConfig.JournalMode.TRUNCATE);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        // A transaction that took the write lock only on its first write could fail instead of waiting.
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.setBusyTimeout((int) LONGEST_LOCK_WAIT.toMillis());
        config.enforceForeignKeys(true);
        return config;
    }
}
