package io.physiclaw.agent.job;

import io.physiclaw.agent.database.Database;
import io.physiclaw.agent.folder.TestHome;
import io.physiclaw.agent.macro.Macros;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A real database, at 06:00 on Monday 1 March 2027 in Berlin. */
abstract class JobsFixture {
    final List<TaskRun> missed = new ArrayList<>();
    TestHome home;
    Jdbi database;
    Jobs jobs;
    TaskQueue taskQueue;

    @BeforeEach
    void open(@TempDir Path root) {
        home = new TestHome(root);
        restart();
    }

    List<TaskRun> restart() {
        database = Database.open(home.home.state());
        jobs = new Jobs(database, home.clock(), new Macros(home.home, () -> true));
        taskQueue = new TaskQueue(database, home.clock(), missed::add);
        return taskQueue.recover();
    }

    Job add(String id, String schedule) {
        return jobs.add(id, Author.OWNER, "Task of " + id, Schedule.parse(schedule), Optional.empty());
    }

    Optional<TaskRun> claim() {
        return database.inTransaction(
                handle -> taskQueue.next(run -> true).flatMap(run -> taskQueue.claim(run.taskKey())));
    }

    Optional<TaskRun> claimAfter(int minutes) {
        home.pass(Duration.ofMinutes(minutes));
        return claim();
    }

    Instant inMinutes(int minutes) {
        return home.clock().instant().plus(Duration.ofMinutes(minutes));
    }

    void finish(TaskRun run) {
        taskQueue.end(run.taskKey(), TaskRun.State.DONE, "Done");
    }
}
