package io.physiclaw.common.storage;

import io.physiclaw.common.storage.FileFault.Kind;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteOpenMode;

/** A database that another process may be writing. It is reached through SQLite alone, whose locks keep it whole. */
public record SqliteFile(Path path) {
    private static final int LONGEST_LOCK_WAIT_MS = 10_000;

    /** For writing too, since after a crash the first reader must roll the journal back. It creates no file. */
    public Connection open() throws SQLException {
        var config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(LONGEST_LOCK_WAIT_MS);
        return config.createConnection("jdbc:sqlite:" + path.toUri());
    }

    /** Copies it as it stands between two transactions, to a file that is missing or empty. */
    public void copyTo(Path copy) throws SQLException {
        try (Connection database = open();
                PreparedStatement vacuum = database.prepareStatement("VACUUM INTO ?")) {
            vacuum.setString(1, copy.toString());
            vacuum.execute();
        }
    }

    /** @param everyPage whether to read it all, rather than only its header and its list of migrations */
    Optional<Kind> fault(int version, boolean everyPage) {
        try (Connection database = open()) {
            if (everyPage && !answer(database, "PRAGMA quick_check(1)").equals("ok")) {
                return Optional.of(Kind.DAMAGED);
            }
            String newest = "SELECT coalesce(max(CAST(version AS INTEGER)), 0) FROM flyway_schema_history";
            return Long.parseLong(answer(database, newest)) > version ? Optional.of(Kind.NEWER) : Optional.empty();
        } catch (SQLException e) {
            return switch (SQLiteErrorCode.getErrorCode(e.getErrorCode())) {
                case SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR -> Optional.of(Kind.DAMAGED);
                case SQLITE_CANTOPEN, SQLITE_PERM -> Optional.of(Kind.UNREADABLE);
                // A lock or a full disk says nothing about the file.
                default -> Optional.empty();
            };
        }
    }

    private static String answer(Connection database, String query) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            row.next();
            return row.getString(1);
        }
    }
}
