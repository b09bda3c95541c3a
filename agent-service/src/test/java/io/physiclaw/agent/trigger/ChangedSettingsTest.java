package io.physiclaw.agent.trigger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.bench.BenchTest;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.common.storage.AtomicFiles;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The owner edits config.toml, and never restarts the agent. */
class ChangedSettingsTest extends BenchTest {
    @Test
    void aJobThatWaitsForTheBudgetRunsOnceThatIsRaised() {
        bench.start().run("Spend some");
        write("budget.day_tokens = 1");
        bench.addJob("waits", "A job", Optional.empty());
        bench.untilNotice("is spent");

        write("budget.day_tokens = 1_000_000");

        bench.untilSessions(2);
        assertThat(bench.agent().obstacle()).isEmpty();
    }

    @Test
    void noTaskStartsWhileTheFileHasAMistake() {
        bench.start();

        write("budget.day_tokns = 1");
        assertThatThrownBy(() -> bench.run("Too soon")).hasMessageContaining("Did you mean budget.day_tokens?");
        write("");

        assertThat(bench.endingOf("Now").recap()).isEqualTo("Done it");
    }

    @Test
    void aNewThreadIsObeyedFromThenOnAndTheOldOneIsNot() {
        bench.phone.receive("Ana", "From last year");
        bench.phone.receive("Bo", "From last month");
        bench.start();
        chooseThread("Ana");
        chooseThread("Bo");

        bench.phone.receive("Ana", "From a stranger now");
        bench.phone.receive("Bo", "What is new?");
        bench.orchestrator.alert();

        bench.until(() -> bench.phone.sentTo("Bo").contains("Done it"));
        assertThat(bench.sessions()).map(SessionRecord::task).containsExactly("What is new?");
    }

    private void chooseThread(String title) {
        write("owner = { chat_app = 'Chat', chat_name = '%s' }".formatted(title));
        bench.until(() -> !bench.phone.sentTo(title).isEmpty() && bench.orchestrator.isWatched());
    }

    private void write(String config) {
        AtomicFiles.write(home.resolve("config.toml"), config.getBytes(UTF_8));
    }
}
