package io.physiclaw.agent.database;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** Reads one column. Each query joins any transaction that the calling thread has open. */
public final class Queries {
    private Queries() {}

    public static <T> Optional<T> find(Jdbi database, Class<T> type, String query, Object... values) {
        return database.withHandle(
                handle -> handle.select(query, values).mapTo(type).findOne());
    }

    public static List<String> texts(Jdbi database, String query) {
        return database.withHandle(
                handle -> handle.select(query).mapTo(String.class).list());
    }
}
