package io.physiclaw.agent.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.job.TaskQueue;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.journal.Journal;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionVerdict;
import io.physiclaw.agent.journal.TurnRecord;
import io.physiclaw.agent.provider.Usage;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.StoredFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
    @TempDir
    Path state;

    @Test
    void keepsRowsInAPrivateFileWhateverItsFolderIsCalled() throws IOException {
        Path folder = state.resolve("my rig?mode=ro #1 手机");
        Database.open(folder).useHandle(handle -> handle.execute("INSERT INTO imported_job VALUES ('bins')"));

        String id = Database.open(folder)
                .withHandle(handle -> handle.select("SELECT id FROM imported_job")
                        .mapTo(String.class)
                        .one());

        assertThat(id).isEqualTo("bins");
        assertThat(folder.resolve("agent.db")).isNotEmptyFile();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("agent.db"))))
                .isEqualTo("rw-------");
    }

    @Test
    void theFirstReleasesFileOpensWholeAndACopyIsKept() throws IOException {
        String url = "jdbc:sqlite:" + state.resolve("agent.db");
        Flyway.configure().dataSource(url, "", "").target("3").load().migrate();
        Jdbi.create(url).useHandle(handle -> handle.createScript("""
                INSERT INTO job VALUES ('bins', 'key', 'OWNER', 'Bins', '0 9 1 * MON', NULL, NULL, '2027-03-01T09:00', 0, 0);
                INSERT INTO session VALUES (1, 'task', 'JOB', 'Bins', 0, 'DONE', 'Out', 'PLAIN', '');
                INSERT INTO turn VALUES (1, 1, 'A note', 'peek', '{}', NULL, 'Seen', 0);
                INSERT INTO spending VALUES (1, 1, 0, 100, 20, 3);
                """).execute());

        byte[] before = Files.readAllBytes(state.resolve("agent.db"));

        Jdbi database = Database.open(state);

        Clock clock = Clock.fixed(Instant.parse("2027-03-01T09:01:00Z"), ZoneOffset.UTC);
        var journal = new Journal(database, clock);
        assertThat(journal.get(1).ending()).contains(SessionEnding.of(SessionVerdict.DONE, "Out"));
        assertThat(journal.turns(1)).singleElement().returns("A note", TurnRecord::note);
        assertThat(journal.spentInAll()).isEqualTo(new Usage(100, 20, 3));
        assertThat(new TaskQueue(database, clock, missed -> {}).get("task").recap())
                .isEqualTo("Out");
        assertThat(new TaskQueue(database, clock, missed -> {}).next(any -> true))
                .map(TaskRun::jobId)
                .contains("bins");
        assertThat(state.toFile().listFiles((folder, name) -> name.endsWith(".bak")))
                .singleElement(InstanceOfAssertFactories.FILE)
                .hasBinaryContent(before);
    }

    @Test
    void theListOfStoredFilesKnowsTheNewestMigration() {
        int newest = Database.open(state)
                .withHandle(handle -> handle.select("SELECT max(CAST(version AS INTEGER)) FROM flyway_schema_history")
                        .mapTo(Integer.class)
                        .one());

        assertThat(StoredFile.AGENT_DATABASE.version()).isEqualTo(newest);
    }

    @Test
    void writesNothingToAFileThatIsEmptiedWhileInUse() throws IOException {
        Jdbi database = Database.open(state);
        Path file = Files.write(state.resolve("agent.db"), new byte[0]);

        assertThatThrownBy(() -> database.useTransaction(handle -> {})).hasMessageContaining("emptied");
        assertThat(file).isEmptyFile();
    }

    @Test
    void refusesAFileFromANewerRelease() {
        Database.open(state)
                .useHandle(
                        handle -> handle.execute(
                                "INSERT INTO flyway_schema_history VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 1, '', '2030-01-01 00:00:00.000', 1, 1)"));

        assertThatThrownBy(() -> Database.open(state))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("newer release");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 50, 95})
    void refusesAFileThatWasEmptiedOrCutShort(int percentLeft) throws IOException {
        Database.open(state);
        Path file = state.resolve("agent.db");
        byte[] rest = Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) * percentLeft / 100);
        Files.write(file, rest);

        assertThatThrownBy(() -> Database.open(state))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(file.toString());
        assertThat(file).hasBinaryContent(rest);
    }

    @Test
    void leavesADamagedFileAsItIs() throws IOException {
        Path file = Files.writeString(state.resolve("agent.db"), "not a database".repeat(100));

        assertThatThrownBy(() -> Database.open(state))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("is damaged");
        assertThat(file).hasContent("not a database".repeat(100));
    }
}
