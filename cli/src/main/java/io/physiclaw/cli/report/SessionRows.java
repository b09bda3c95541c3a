package io.physiclaw.cli.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.SqliteFile;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.function.UnaryOperator;

/** All that the agent's database holds of one session. It is read from the file, since the agent may be what fails. */
record SessionRows(Path database, UnaryOperator<String> redaction) {
    private static final String TABLES_ABOUT_SESSIONS = """
            SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
            WHERE tables.type = 'table' AND columns.name = ?""";

    ObjectNode of(long session) {
        try (Connection connection = new SqliteFile(database).open()) {
            ObjectNode tables = JsonNodeFactory.instance.objectNode();
            tables.set("session", rows(connection, "SELECT * FROM session WHERE id = ?", session));
            if (tables.get("session").isEmpty()) {
                throw new Problem(
                        "%s has no session %d. `physiclaw sessions` lists them.".formatted(database, session));
            }
            for (String table :
                    rows(connection, TABLES_ABOUT_SESSIONS, "session_id").findValuesAsText("name")) {
                String query = "SELECT * FROM \"%s\" WHERE session_id = ?".formatted(table.replace("\"", "\"\""));
                tables.set(table, rows(connection, query, session));
            }
            tables.forEach(rows -> rows.forEach(row -> redact((ObjectNode) row)));
            return tables;
        } catch (SQLException e) {
            throw new Problem(
                    "No session can be read from %s (%s). Make the report without one."
                            .formatted(database, e.getMessage()),
                    e);
        }
    }

    private void redact(ObjectNode row) {
        row.properties().stream()
                .filter(cell -> cell.getValue().isTextual())
                .forEach(cell -> cell.setValue(
                        row.textNode(redaction.apply(cell.getValue().asText()))));
    }

    private static ArrayNode rows(Connection connection, String query, Object argument) throws SQLException {
        ArrayNode rows = JsonNodeFactory.instance.arrayNode();
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            statement.setObject(1, argument);
            try (ResultSet found = statement.executeQuery()) {
                while (found.next()) {
                    ObjectNode row = rows.addObject();
                    for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
                        String name = found.getMetaData().getColumnLabel(column);
                        if (found.getObject(column) instanceof Number number) {
                            row.putPOJO(name, number);
                        } else {
                            row.put(name, found.getString(column));
                        }
                    }
                }
            }
        }
        return rows;
    }
}
