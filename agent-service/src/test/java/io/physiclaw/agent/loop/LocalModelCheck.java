package io.physiclaw.agent.loop;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.TurnRecord;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** One session on a real server, named by {@code -Dtest.server=BASE_URL}. It tests the wire, not the model's sense. */
@EnabledIfSystemProperty(named = "test.server", matches = ".+")
class LocalModelCheck extends AgentTestBase {
    @Test
    void theServersCallsAreRunAndItTakesTheirResults() {
        harness.set("providers.local.base_url", System.getProperty("test.server"))
                .set("engine.max_turns", 3)
                .start();

        SessionRecord session = harness.run("Open the app Pad.");

        List<TurnRecord> turns = harness.dependencies().stores().journal().turns(session.id());
        turns.forEach(System.out::println);
        System.out.println(session);
        assertThat(session.ending().orElseThrow().recap()).doesNotContain("Gave up", "answered");
        assertThat(turns).filteredOn(turn -> turn.usage().output() > 0).hasSizeGreaterThan(1);
        assertThat(session.usage().cachedInput()).isPositive();
    }
}
