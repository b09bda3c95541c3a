package io.physiclaw.benchmarks.history;

import io.physiclaw.testkit.AgentDatabase;
import io.physiclaw.testkit.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.ZoneId;

/** 250 days of use. Each session has 12 turns and a line in its day's log, and every other one was a job's. */
record Past(int sessions, int skills) {
    private static final int DAYS = 250;
    private static final int TURNS = 12;
    private static final int DAYS_OF_PICTURES = 3;
    private static final String RECAP =
            "Ordered the usual noodles to the office, and they are due at half past twelve.";
    private static final String STEP = "- Open the app, tap the second tab, and check the title before you go on.\n";

    /** Sessions begin and then end, as real ones do, so that the database's own triggers run. */
    private static final String SCRIPT = """
        WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < %1$d)
        INSERT INTO session (task_key, cause, task, started_ms)
        SELECT hex(randomblob(16)), iif(n & 1, 'JOB', 'TERMINAL'), 'Order lunch, as on any day',
               (unixepoch() - (%1$d - n) * 86400 * %2$d / %1$d) * 1000
        FROM count;
        UPDATE session SET verdict = 'DONE', recap = '%4$s', manner = 'PLAIN';

        WITH RECURSIVE count(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM count WHERE n < %3$d)
        INSERT INTO turn (session_id, number, note, tool, arguments, result)
        SELECT id, n, 'The restaurant is in the list, so I open it', 'tap', '{"bbox":[0.1,0.2,0.3,0.4]}',
               'Tapped at bbox [0.1, 0.2, 0.3, 0.4] | screen: changed'
        FROM session CROSS JOIN count;
        INSERT INTO spending SELECT id, number, started_ms, 900, 6000, 80 FROM session JOIN turn ON session_id = id;

        INSERT INTO run (task_key, cause, author, job_id, job_key, task, state, asked_ms, sessions, recap, changed_ms)
        SELECT task_key, cause, 'OWNER', job.id, job_key, session.task, 'DONE', started_ms, 1, recap, started_ms
        FROM session LEFT JOIN job ON cause = 'JOB';
        """;

    /** Its server must be running. */
    void giveTo(Installation installation) throws IOException, InterruptedException, SQLException {
        Path home = installation.home();
        installation.run("jobs", "add", "lunch", "0 12 29 2 *", "Order lunch").outputOnExit(0);
        AgentDatabase.execute(home, SCRIPT.formatted(sessions, DAYS, TURNS, RECAP));
        for (int skill = 0; skill < skills; skill++) {
            write(
                    home.resolve("skills/app-%d/SKILL.md".formatted(skill)),
                    "---\ndescription: How to get things done in app %d, and what to avoid there\n---\n%s"
                            .formatted(skill, STEP.repeat(30)));
        }
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        for (int day = 0; day < DAYS; day++) {
            write(
                    home.resolve("memory/%s.md".formatted(today.minusDays(day))),
                    "[12:00] DONE: %s\n".formatted(RECAP).repeat(sessions / DAYS));
        }
        for (int session = sessions - DAYS_OF_PICTURES * sessions / DAYS; session <= sessions; session++) {
            for (int turn = 1; turn <= TURNS; turn++) {
                write(home.resolve("pictures/%d-%d.jpg".formatted(session, turn)), "");
            }
        }
        if (!installation.fetch("/sessions").contains(RECAP)
                || !installation.run("skills").outputOnExit(0).contains("app-" + (skills - 1))) {
            throw new IllegalStateException("The agent does not show the history that it was given.");
        }
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
