package io.physiclaw.testkit;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** Gives the agent a past that there is no time to live through. */
public final class AgentDatabase {
    private AgentDatabase() {}

    /** Runs the statements as one transaction, on a database that the agent has made. */
    public static void execute(Path home, String script) throws SQLException {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + home.resolve("agent.db"));
                Statement statement = database.createStatement()) {
            statement.executeUpdate(
                    "PRAGMA busy_timeout = 30000; PRAGMA journal_mode = TRUNCATE; BEGIN IMMEDIATE; %s COMMIT;"
                            .formatted(script));
        }
    }
}
