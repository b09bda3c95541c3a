package io.physiclaw.agent.trigger;

import static io.physiclaw.agent.harness.Moves.end;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.agent.job.Author;
import io.physiclaw.agent.job.Jobs;
import io.physiclaw.agent.job.Schedule;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PausesTest extends AgentTestBase {
    @Test
    void aJobThatFailsThreeTimesRunningIsPausedUntilItIsResumed() {
        harness.start().play(end("FAIL", "No."), end("FAIL", "No."), end("DONE", "Yes."), end("FAIL", "No."));
        Jobs jobs = harness.dependencies().knowledge().jobs();
        jobs.add("hourly", Author.OWNER, "A job", Schedule.parse("0 * * * *"), Optional.empty());

        for (int hour = 1; hour <= 6; hour++) {
            assertThat(jobs.get("hourly").paused()).isFalse();
            harness.advance(Duration.ofHours(1));
            harness.untilSessions(hour);
        }
        harness.advance(Duration.ofHours(5));
        harness.run("From the terminal");
        jobs.setPaused("hourly", false);
        harness.run("From the terminal");

        assertThat(harness.sessions()).hasSize(8);
        assertThat(harness.notices)
                .filteredOn(notice -> notice.contains("Resume hourly"))
                .hasSize(1);
        harness.advance(Duration.ofHours(1));
        harness.untilSessions(9);
        assertThat(jobs.get("hourly").paused()).isFalse();
    }

    @Test
    void aProvidersLongPauseWakesNoPhoneEvenAfterARestart() throws IOException {
        var provider = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        provider.createContext("/", exchange -> {
            exchange.getRequestBody().readAllBytes();
            exchange.getResponseHeaders().set("Retry-After", "600");
            exchange.sendResponseHeaders(429, -1);
        });
        provider.start();
        harness.set(
                        "providers.local.base_url",
                        "http://127.0.0.1:" + provider.getAddress().getPort())
                .start();
        harness.addJob("once", "A job", Optional.empty());
        harness.untilSessions(1);
        provider.stop(0);
        List<String> calls = harness.phone.calls();

        harness.advance(Duration.ofMinutes(9));
        harness.set("providers.local.base_url", harness.model.baseUrl()).start().untilNotice("has asked for a pause");
        assertThat(harness.phone.calls()).isEqualTo(calls);

        harness.advance(Duration.ofMinutes(2));
        harness.untilNotice("Done it");
    }

    @Test
    void theDaysBudgetMayBeMoney() {
        harness.set("budget.day_money", "0.01").start();
        assertThatThrownBy(() -> harness.run("One")).hasMessageContaining("providers.local.price");

        harness.set("providers.local.price", "100, 10, 500").start();
        var usage = harness.run("One").usage();

        assertThat(usage.cost()).isEqualTo((usage.freshInput() * 100 + usage.output() * 500) / 1e6);
        assertThatThrownBy(() -> harness.run("Two")).hasMessageContaining("0.01 USD is spent");
        harness.advance(Duration.ofDays(1));
        assertThat(harness.agent().obstacle()).isEmpty();
    }
}
