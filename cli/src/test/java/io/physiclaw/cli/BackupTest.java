package io.physiclaw.cli;

import static io.physiclaw.cli.SampleHome.contentsOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.hash.Hashing;
import io.grpc.Server;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.StoredFile.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With no server. FirstReleaseHomeCheck does the same beside real services. */
class BackupTest {
    /** A restore rewrites the first, drops the second and leaves the others to the hardware. */
    private static final List<String> NOT_COPIED_BYTE_FOR_BYTE =
            List.of("agent.db", "position.json", "stopped.json", "tip-down.json");

    @TempDir
    Path folder;

    private SampleHome home;
    private Path archive;
    private Path empty;

    @BeforeEach
    void fill() throws Exception {
        home = SampleHome.in(folder.resolve("home"));
        archive = folder.resolve("backup.zip");
        empty = folder.resolve("another machine");
    }

    @Test
    void restoresWholeOnAnEmptyMachineWithTheArmStoppedAndNoPosition() throws Exception {
        Files.setPosixFilePermissions(
                home.pathOf(StoredFile.SKILL_EXTRA), PosixFilePermissions.fromString("rwxr-x---"));
        Files.writeString(
                Files.createDirectories(home.root().resolve("demo/ios-1")).resolve("apps.json"), "{\"version\": 1}");
        backUp();

        Outcome restore = Outcome.of(empty, "", "restore", archive.toString());

        assertThat(restore.status()).as(restore.err()).isZero();
        assertThat(restore.out()).contains("physiclaw resume").doesNotContain("What was there before");
        assertThat(copiedFiles(empty)).isEqualTo(copiedFiles(home.root())).containsKey("demo/ios-1/apps.json");
        assertThat(empty.resolve("stopped.json")).content().contains("since");
        assertThat(empty.resolve("position.json")).doesNotExist();
        assertThat(Files.getPosixFilePermissions(archive))
                .isEqualTo(Files.getPosixFilePermissions(empty.resolve("agent.db")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void copiesADatabaseThatIsBeingWrittenBetweenTwoTransactions() throws Exception {
        var done = new AtomicBoolean();
        var committed = new AtomicInteger();
        var writer = new FutureTask<>(() -> {
            while (!done.get()) {
                home.execute("""
                        PRAGMA journal_mode = TRUNCATE; PRAGMA cache_size = 1; BEGIN IMMEDIATE;
                        INSERT INTO session (task) VALUES (hex(randomblob(9000)));
                        INSERT INTO turn VALUES (last_insert_rowid(), hex(randomblob(9000))); COMMIT;""");
                committed.incrementAndGet();
                Thread.sleep(5);
            }
            return null;
        });
        new Thread(writer).start();
        try {
            for (int round = 1; round <= 5; round++) {
                int before = committed.get();
                await().atMost(Duration.ofMinutes(1)).until(() -> committed.get() > before);
                archive = folder.resolve(round + ".zip");
                backUp();

                assertThat(Outcome.of(empty, "", "restore", archive.toString()).err())
                        .doesNotContain("unusable");
                try (Connection copy = new SampleHome(empty).database();
                        Statement statement = copy.createStatement();
                        ResultSet counts =
                                statement.executeQuery("SELECT count(*), (SELECT count(*) FROM turn) FROM session")) {
                    assertThat(counts.getInt(1)).isGreaterThan(before).isEqualTo(counts.getInt(2));
                }
            }
        } finally {
            done.set(true);
            writer.get();
        }
    }

    @Test
    void keepsAllThatARestoreDisplaces() throws Exception {
        backUp();
        Map<String, String> packed = copiedFiles(home.root());
        Files.writeString(home.pathOf(StoredFile.MEMORY), "Learned since");
        Files.writeString(
                Files.createDirectory(home.root().resolve("skills/later")).resolve("SKILL.md"), "Later");
        Files.write(home.root().resolve("agent.db-journal"), new byte[0]);
        Map<String, String> before = contentsOf(home.root());

        Outcome restore = Outcome.of(home.root(), "", "restore", archive.toString());

        Path kept = Path.of(restore.out().replaceAll("(?s).*before is in (.*?)\\.\n.*", "$1"));
        before.keySet().removeAll(List.of("stopped.json", "tip-down.json"));
        assertThat(contentsOf(kept)).isEqualTo(before);
        assertThat(copiedFiles(home.root())).isEqualTo(packed);
        assertThat(home.root().resolve("skills/later")).doesNotExist();
    }

    @Test
    void rollsBackARestoreThatCannotBeFinished() throws Exception {
        backUp();
        Files.delete(home.pathOf(StoredFile.REHEARSAL));
        Files.delete(home.root().resolve("rehearsals"));
        Files.writeString(home.root().resolve("rehearsals"), "In the way");
        Map<String, String> before = contentsOf(home.root());

        assertThat(Outcome.of(home.root(), "", "restore", archive.toString()).err())
                .contains("Nothing was restored", "rehearsals");
        assertThat(contentsOf(home.root())).isEqualTo(before);
    }

    @Test
    void movesBetweenOneFolderAndTheVolumesOfCompose() throws Exception {
        backUp();
        Path volumes = folder.resolve("volumes");
        Path fromCompose = folder.resolve("compose.zip");

        Outcome.of(folder.resolve("data"), "", "restore", archive.toString(), "--volumes", volumes.toString());
        Outcome.of(folder.resolve("data"), "", "backup", fromCompose.toString(), "--volumes", volumes.toString());
        Outcome.of(empty, "", "restore", fromCompose.toString());

        assertThat(contentsOf(volumes))
                .containsKeys("arm/board.json", "arm/stopped.json", "orchestrator/payments.json", "agent/agent.db");
        assertThat(contentsOf(folder.resolve("data"))).containsOnlyKeys("config.toml", "keys.json");
        Map<String, String> expected = copiedFiles(home.root());
        expected.keySet()
                .removeAll(List.of(SampleHome.nameOf(StoredFile.LINK_TOKEN), SampleHome.nameOf(StoredFile.TLS_KEY)));
        assertThat(copiedFiles(empty)).isEqualTo(expected);
    }

    static Stream<Arguments> eachFileInEachWay() {
        return Stream.of(StoredFile.values())
                .filter(kind -> kind.format() != Format.ANY)
                .flatMap(kind -> Stream.of("is damaged", "has been emptied", "was written by a newer release")
                        .limit(kind.format() == Format.TEXT ? 1 : kind.version() == 0 ? 2 : 3)
                        .map(fault -> arguments(kind, fault)));
    }

    @ParameterizedTest
    @MethodSource("eachFileInEachWay")
    void anUnusableFileIsNamedAndMendedAndNothingElseIsLost(StoredFile kind, String fault) throws Exception {
        backUp();
        Map<String, String> intact = copiedFiles(home.root());
        Path file = home.pathOf(kind);
        damage(kind, fault);
        Map<String, String> damaged = contentsOf(home.root());

        Outcome status = Outcome.of(home.root(), "", "status");
        Outcome laterBackup = Outcome.of(
                home.root(), "", "backup", folder.resolve("later.zip").toString());

        assertThat(status.out() + status.err())
                .contains(kind == StoredFile.SETTINGS ? file.toString() : file + " " + fault);
        assertThat(contentsOf(home.root())).isEqualTo(damaged);
        if (kind.isMomentary()) {
            assertThat(Outcome.of(home.root(), "", "set-aside").out()).hasLineCount(1);
        } else {
            assertThat(laterBackup.err()).contains(file + " " + fault);
            assertThat(laterBackup.status()).isOne();
            Outcome.of(
                    home.root(),
                    "",
                    "restore",
                    archive.toString(),
                    "--only",
                    file.getFileName().toString());
        }
        assertThat(Outcome.of(home.root(), "", "status").out())
                .startsWith("No PhysiClaw server")
                .hasLineCount(1);
        assertThat(copiedFiles(home.root())).containsAllEntriesOf(intact);
        assertThat(contentsOf(home.root())).containsValue(damaged.get(SampleHome.nameOf(kind)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../outside",
                "/outside",
                "rig/../outside",
                "rig/skills/../../outside",
                "rig/skills/..\\..\\outside",
                "rig/skills//outside",
                "demo/../../outside/payments.json",
                "rig/config.toml",
                "home/.profile",
                "rig/position.json",
                "rig/memory/\u001b[2J.md"
            })
    void refusesANameThatIsNoStoredFile(String name) throws Exception {
        forge(name, "{}", Map.of());

        assertRefused("no file that this release stores");
    }

    static Stream<Arguments> wrongIndexes() {
        return Stream.of(
                arguments(Map.of("sha256", "0"), "not what was packed"),
                arguments(Map.of("bytes", 3), "not what was packed"),
                arguments(Map.of("bytes", Long.MAX_VALUE), "MB are free"),
                arguments(Map.of("bytes", -1), "index is wrong"),
                arguments(Map.of("permissions", "rwsrwsrwx"), "index is wrong"),
                arguments(Map.of("name", "rig/bridge.json"), "is missing from it"),
                arguments(Map.of("name", List.of()), "index is damaged"));
    }

    @ParameterizedTest
    @MethodSource("wrongIndexes")
    void refusesAnIndexThatIsWrong(Map<String, Object> changes, String cause) throws Exception {
        forge("rig/apps.json", "{\"version\": 1}", changes);

        assertRefused(cause);
    }

    @Test
    void refusesTheFilesOfANewerRelease() throws Exception {
        forge("rig/payments.json", "{\"version\": 99}", Map.of());

        assertRefused("a newer release wrote rig/payments.json");
    }

    @Test
    void refusesAnArchiveThatIsCutShortOrAltered() throws Exception {
        backUp();
        byte[] whole = Files.readAllBytes(archive);
        for (int length : List.of(0, whole.length / 2, whole.length - 30)) {
            Files.write(archive, Arrays.copyOf(whole, length));
            assertRefused("cut short");
        }
        Arrays.fill(whole, 60, 70, (byte) 7);
        Files.write(archive, whole);
        assertRefused("rig/agent.db");
    }

    @Test
    void letsNobodyElseReadASecret() throws Exception {
        forge("rig/credentials/passcode.json", "{\"version\": 1}", Map.of("permissions", "rwxrwxrwx"));

        Outcome.of(empty, "", "restore", archive.toString());

        assertThat(contentsOf(empty).get("credentials/passcode.json")).startsWith("rw------- ");
    }

    @Test
    void changesNothingUnderServicesThatItCannotPause() throws Exception {
        backUp();
        Server server = new FakeSetup(order -> {}).serve(new Home(home.root(), home.root()), Settings.DEFAULT_PORT);
        try {
            assertRefused("Stop them first");
        } finally {
            server.shutdownNow();
        }
    }

    @Test
    void replacesNoArchiveAndPacksNoEmptyHome() throws Exception {
        assertThat(Outcome.of(empty, "", "backup", archive.toString()).err()).contains("nothing to back up");
        assertThat(folder.toFile().list()).containsExactly("home");

        Files.writeString(archive, "Older");
        assertThat(Outcome.of(home.root(), "", "backup", archive.toString()).err())
                .contains("exists");
        assertThat(archive).hasContent("Older");
    }

    private void backUp() {
        Outcome backup = Outcome.of(home.root(), "", "backup", archive.toString());
        assertThat(backup.status()).as(backup.err()).isZero();
    }

    private void assertRefused(String cause) throws IOException {
        Map<String, String> before = contentsOf(folder);

        Outcome restore = Outcome.of(home.root(), "", "restore", archive.toString());

        assertThat(restore.err()).contains(cause).doesNotContain("\u001b");
        assertThat(restore.status()).isOne();
        assertThat(contentsOf(folder)).isEqualTo(before);
    }

    private void damage(StoredFile kind, String fault) throws Exception {
        Path file = home.pathOf(kind);
        if (fault.contains("emptied")) {
            Files.write(file, new byte[0]);
        } else if (fault.contains("damaged")) {
            // In a text, that is the middle of a character.
            int kept = kind.format() == Format.TEXT ? 17 : (int) Files.size(file) / 3;
            Files.write(file, Arrays.copyOf(Files.readAllBytes(file), kept));
        } else if (kind.format() == Format.SQLITE) {
            home.execute("INSERT INTO flyway_schema_history VALUES ('999')");
        } else {
            Files.writeString(file, "{\"version\": %d}".formatted(kind.version() + 1));
        }
    }

    private void forge(String name, String content, Map<String, Object> changes) throws IOException {
        Map<String, Object> item = new HashMap<>(Map.of(
                "name",
                name,
                "bytes",
                content.length(),
                "sha256",
                Hashing.sha256().hashString(content, UTF_8).toString(),
                "permissions",
                "rw-------",
                "modifiedEpochMs",
                0));
        item.putAll(changes);
        try (var zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(content.getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("backup.json"));
            zip.write(new ObjectMapper()
                    .writeValueAsBytes(Map.of("version", 1, "release", "", "made", "", "files", List.of(item))));
        }
    }

    private static Map<String, String> copiedFiles(Path root) throws IOException {
        Map<String, String> contents = contentsOf(root);
        contents.keySet()
                .removeIf(name -> name.startsWith("before-restore")
                        || NOT_COPIED_BYTE_FOR_BYTE.stream().anyMatch(name::endsWith));
        return contents;
    }
}
