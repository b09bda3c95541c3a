package io.physiclaw.agent.journal;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.database.Database;
import io.physiclaw.agent.job.TaskQueue;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.provider.Usage;
import io.physiclaw.common.settings.Settings;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TotalsTest {
    @Test
    void countTheTokensOfEverySessionButTheVerdictsOnlyOfThoseThatEnded(@TempDir Path home) {
        Settings settings = Settings.load(Map.of("PHYSICLAW_HOME", home.toString()));
        SessionStores stores = SessionStores.open(Database.open(home), () -> settings, Clock.systemUTC());
        Journal journal = stores.journal();
        assertThat(journal.spentInAll()).isEqualTo(Usage.NONE);

        long ended = journal.begin("one", TaskCause.TERMINAL, "Switch on the alarm");
        stores.budget().spend(ended, 1, new Usage(100, 20, 3));
        journal.end(ended, SessionEnding.of(SessionVerdict.DONE, "It is on."));
        long running = journal.begin("two", TaskCause.TERMINAL, "Switch it off");
        stores.budget().spend(running, 1, new Usage(400, 50, 6));

        assertThat(journal.spentInAll()).isEqualTo(new Usage(500, 70, 9));
        assertThat(journal.countVerdicts()).isEqualTo(Map.of("DONE", 1L));
    }

    @Test
    void outlastTheOldSessionsWhichGoUnlessTheirTaskIsOpen(@TempDir Path home) {
        Settings settings = Settings.load(Map.of("PHYSICLAW_HOME", home.toString()));
        Jdbi database = Database.open(home);
        Clock lastYear = Clock.offset(Clock.systemUTC(), Duration.ofDays(-366));
        SessionStores then = SessionStores.open(database, () -> settings, lastYear);
        long old = then.journal().begin("ended", TaskCause.TERMINAL, "Switch on the alarm");
        then.journal().recordCall(old, 1, "Looking", "peek", "{}", Optional.empty());
        then.budget().spend(old, 1, new Usage(100, 20, 3));
        then.journal().end(old, SessionEnding.of(SessionVerdict.DONE, "It is on."));
        TaskRun open = new TaskQueue(database, lastYear, missed -> {}).add(TaskCause.CHAT, "Wait for the parcel");
        long waiting = then.journal().begin(open.taskKey(), TaskCause.CHAT, open.task());
        Journal journal = new Journal(database, Clock.systemUTC());
        long recent = journal.begin("new", TaskCause.TERMINAL, "Switch it off");

        journal.discardOlderThan(settings.engine().sessionsKept());

        assertThat(journal.latest(9)).map(SessionRecord::id).containsExactly(waiting, recent);
        assertThat(journal.turns(old)).isEmpty();
        assertThat(journal.spentInAll()).isEqualTo(new Usage(100, 20, 3));
        assertThat(journal.countVerdicts()).isEqualTo(Map.of("DONE", 1L));
    }
}
