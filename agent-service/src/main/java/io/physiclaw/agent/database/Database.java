package io.physiclaw.agent.database;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import com.google.common.base.Throwables;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.common.storage.Backups;
import io.physiclaw.common.storage.DamageMark;
import io.physiclaw.common.storage.FileCheck;
import io.physiclaw.common.storage.FileFault;
import io.physiclaw.common.storage.StoredFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The agent's one SQLite file. A transaction that has returned survives a kill or a power cut. */
public final class Database {
    private static final Duration LONGEST_LOCK_WAIT = Duration.ofSeconds(30);

    private Database() {}

    /** Creates or migrates the file. Each handle is a connection of its own, so there is nothing to close. */
    public static Jdbi open(Path stateFolder) {
        Path file = StoredFile.AGENT_DATABASE.pathIn(stateFolder);
        try {
            if (Files.exists(file)) {
                migrate(file);
            } else {
                create(file);
            }
        } catch (FlywayException | JdbiException | IOException e) {
            DamageMark.put(file);
            throw new Problem(
                    "Cannot open %s (%s). See `physiclaw status`."
                            .formatted(file, Throwables.getRootCause(e).getMessage()),
                    e);
        }
        SQLiteDataSource source = source(file);
        return Jdbi.create(() -> {
            // SQLite would take an emptied file for a new database, and write to it.
            if (file.toFile().length() == 0) {
                throw new Problem(new FileFault(file, FileFault.Kind.EMPTIED).explanation());
            }
            return source.getConnection();
        });
    }

    /** Under another name until it is whole, so that no crash leaves an empty one. */
    private static void create(Path file) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".draft");
        // SQLite would make it readable by everyone, and it holds what the phone showed.
        AtomicFiles.write(draft, new byte[0]);
        flyway(draft).migrate();
        Files.deleteIfExists(file.resolveSibling(draft.getFileName() + "-journal"));
        Files.move(draft, file, ATOMIC_MOVE);
    }

    private static void migrate(Path file) throws IOException {
        DamageMark.remove(file);
        FileCheck.examine(StoredFile.AGENT_DATABASE, file).ifPresent(fault -> {
            DamageMark.put(file);
            throw new Problem(fault.explanation());
        });
        Flyway flyway = flyway(file);
        if (flyway.info().pending().length > 0) {
            Backups.keep(file, Files.readAllBytes(file));
        }
        flyway.migrate();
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
