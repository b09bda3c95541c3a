package io.physiclaw.agent.trigger;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.common.storage.AtomicFiles;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The owner edits config.toml, and never restarts the agent. */
class ChangedSettingsTest extends AgentTestBase {
    @Test
    void aJobThatWaitsForTheBudgetRunsOnceThatIsRaised() {
        harness.start().run("Spend some");
        write("budget.day_tokens = 1");
        harness.addJob("waits", "A job", Optional.empty());
        harness.untilNotice("is spent");

        write("budget.day_tokens = 1_000_000");

        harness.untilSessions(2);
        assertThat(harness.agent().obstacle()).isEmpty();
    }

    @Test
    void noTaskStartsWhileTheFileHasAMistake() {
        harness.start();

        write("budget.day_tokns = 1");
        assertThatThrownBy(() -> harness.run("Too soon")).hasMessageContaining("Did you mean budget.day_tokens?");
        write("");

        assertThat(harness.endingOf("Now").recap()).isEqualTo("Done it");
    }

    @Test
    void aNewThreadIsObeyedFromThenOnAndTheOldOneIsNot() {
        harness.phone.receive("Ana", "From last year");
        harness.phone.receive("Bo", "From last month");
        harness.start();
        chooseThread("Ana");
        chooseThread("Bo");

        harness.phone.receive("Ana", "From a stranger now");
        harness.phone.receive("Bo", "What is new?");
        harness.orchestrator.alert();

        harness.until(() -> harness.phone.sentTo("Bo").contains("Done it"));
        assertThat(harness.sessions()).map(SessionRecord::task).containsExactly("What is new?");
    }

    private void chooseThread(String title) {
        write("owner = { chat_app = 'Chat', chat_name = '%s' }".formatted(title));
        harness.until(() -> !harness.phone.sentTo(title).isEmpty() && harness.orchestrator.isWatched());
    }

    private void write(String config) {
        AtomicFiles.write(home.resolve("config.toml"), config.getBytes(UTF_8));
    }
}
