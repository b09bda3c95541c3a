package io.physiclaw.agent.trigger;

import static io.physiclaw.agent.bench.Moves.end;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.physiclaw.agent.bench.BenchTest;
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

class PausesTest extends BenchTest {
    @Test
    void aJobThatFailsThreeTimesRunningIsPausedUntilItIsResumed() {
        bench.start().play(end("FAIL", "No."), end("FAIL", "No."), end("DONE", "Yes."), end("FAIL", "No."));
        Jobs jobs = bench.dependencies().knowledge().jobs();
        jobs.add("hourly", Author.OWNER, "A job", Schedule.parse("0 * * * *"), Optional.empty());

        for (int hour = 1; hour <= 6; hour++) {
            assertThat(jobs.get("hourly").paused()).isFalse();
            bench.advance(Duration.ofHours(1));
            bench.untilSessions(hour);
        }
        bench.advance(Duration.ofHours(5));
        bench.run("From the terminal");
        jobs.setPaused("hourly", false);
        bench.run("From the terminal");

        assertThat(bench.sessions()).hasSize(8);
        assertThat(bench.notices)
                .filteredOn(notice -> notice.contains("Resume hourly"))
                .hasSize(1);
        bench.advance(Duration.ofHours(1));
        bench.untilSessions(9);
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
        bench.set(
                        "providers.local.base_url",
                        "http://127.0.0.1:" + provider.getAddress().getPort())
                .start();
        bench.addJob("once", "A job", Optional.empty());
        bench.untilSessions(1);
        provider.stop(0);
        List<String> calls = bench.phone.calls();

        bench.advance(Duration.ofMinutes(9));
        bench.set("providers.local.base_url", bench.model.baseUrl()).start().untilNotice("has asked for a pause");
        assertThat(bench.phone.calls()).isEqualTo(calls);

        bench.advance(Duration.ofMinutes(2));
        bench.untilNotice("Done it");
    }

    @Test
    void theDaysBudgetMayBeMoney() {
        bench.set("budget.day_money", "0.01").start();
        assertThatThrownBy(() -> bench.run("One")).hasMessageContaining("providers.local.price");

        bench.set("providers.local.price", "100, 10, 500").start();
        var usage = bench.run("One").usage();

        assertThat(usage.cost()).isEqualTo((usage.freshInput() * 100 + usage.output() * 500) / 1e6);
        assertThatThrownBy(() -> bench.run("Two")).hasMessageContaining("0.01 USD is spent");
        bench.advance(Duration.ofDays(1));
        assertThat(bench.agent().obstacle()).isEmpty();
    }
}
