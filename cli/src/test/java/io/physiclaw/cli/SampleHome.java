package io.physiclaw.cli;

import com.google.common.hash.Hashing;
import io.physiclaw.common.storage.FileCheck;
import io.physiclaw.common.storage.StoredFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.crypto.spec.SecretKeySpec;

/** A home with one sound file of every kind. The command does not look inside them, so they hold little. */
record SampleHome(Path root) {
    private static final String HASH_ROUNDS = "keystore.pkcs12.macIterationCount";
    private static final byte[] SAMPLE_KEY_STORE = quickKeyStore();

    static SampleHome in(Path root) throws IOException, SQLException {
        var home = new SampleHome(root);
        for (StoredFile kind : StoredFile.values()) {
            Path file = home.pathOf(kind);
            Files.createDirectories(file.getParent());
            switch (kind.format()) {
                case JSON -> Files.writeString(file, "{\"version\": %d, \"of\": 1}".formatted(kind.version()));
                case SQLITE -> home.execute("""
                            CREATE TABLE flyway_schema_history (version TEXT);
                            INSERT INTO flyway_schema_history VALUES ('%d');
                            CREATE TABLE session (id INTEGER PRIMARY KEY, task TEXT);
                            CREATE TABLE turn (session_id INTEGER, result TEXT);""".formatted(kind.version()));
                case KEY_STORE -> Files.write(file, SAMPLE_KEY_STORE);
                case TEXT, TOKEN, ANY -> Files.writeString(file, "# The sample of 一个 " + kind);
            }
            String permissions = kind.isSecret() || kind.version() > 0 ? "rw-------" : "rw-r--r--";
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
        }
        return home;
    }

    Path pathOf(StoredFile kind) {
        return root.resolve(nameOf(kind));
    }

    static String nameOf(StoredFile kind) {
        return kind.pathIn(Path.of(""))
                .toString()
                .replace("**", "tea/notes/手机.txt")
                .replace("*", "tea");
    }

    Connection database() throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:%s?busy_timeout=60000".formatted(root.resolve("agent.db")));
    }

    void execute(String script) throws SQLException {
        try (Connection database = database();
                Statement statement = database.createStatement()) {
            statement.executeUpdate(script);
        }
    }

    /** Each file's permissions, time and content, by its name. Locks and hidden marks do not count. */
    static Map<String, String> contentsOf(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.toString().matches(".*\\.(lock|damaged)")) {
                    contents.put(
                            folder.relativize(file).toString(),
                            "%s %d %s"
                                    .formatted(
                                            PosixFilePermissions.toString(Files.getPosixFilePermissions(file)),
                                            Files.getLastModifiedTime(file).toMillis(),
                                            Hashing.sha256().hashBytes(Files.readAllBytes(file))));
                }
            }
        }
        return contents;
    }

    /** With the usual 10,000 rounds of hashing, opening it would take longer than all else that a command does. */
    private static byte[] quickKeyStore() {
        System.setProperty(HASH_ROUNDS, "1");
        try {
            char[] password = FileCheck.KEY_STORE_PASSWORD.toCharArray();
            KeyStore store = KeyStore.getInstance("PKCS12");
            store.load(null, password);
            store.setKeyEntry("sample", new SecretKeySpec(new byte[16], "AES"), password, null);
            var bytes = new ByteArrayOutputStream();
            store.store(bytes, password);
            return bytes.toByteArray();
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalStateException(e);
        } finally {
            System.clearProperty(HASH_ROUNDS);
        }
    }
}
