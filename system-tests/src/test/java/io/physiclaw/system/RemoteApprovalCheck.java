package io.physiclaw.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The owner is away, and approves by sending the phone the code from their notification. */
@Tag("slow")
class RemoteApprovalCheck {
    private final List<String> notifications = new CopyOnWriteArrayList<>();
    private final MockProvider model = new MockProvider(Vendor.OPENAI, RemoteApprovalCheck::orderLunch);
    private HttpServer topic;

    @BeforeEach
    void subscribe() throws Exception {
        topic = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        topic.createContext("/", exchange -> {
            notifications.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            exchange.sendResponseHeaders(200, -1);
        });
        topic.start();
    }

    @AfterEach
    void close() {
        topic.stop(0);
        model.close();
    }

    @Test
    @Timeout(value = 12, unit = MINUTES)
    void theCodeCountsOnlyInTheOwnersThreadAndPaysOnce() throws Exception {
        Installation installation = new Installation().withModel(model);
        installation.set("owner.chat_app", "Messages");
        installation.set("owner.chat_name", "Ana");
        installation.set(
                "owner.webhook",
                "http://127.0.0.1:%d/topic".formatted(topic.getAddress().getPort()));
        try (var station = Station.calibrated(SimulatorOptions.of(1, Platform.ANDROID_BUTTONS), installation)) {
            installation.run("run", "Order lunch").outputOnExit(3);
            String code = String.join("\n", notifications).replaceAll("(?s).*says only (\\w+).*", "$1");
            assertThat(code).hasSize(8);

            station.simulator().hands().message("Book Club", code);
            await().during(1, MINUTES)
                    .atMost(2, MINUTES)
                    .until(() -> payments(station).isEmpty());
            assertThat(installation.run("approve").outputOnExit(0)).contains("¥22");
            station.simulator().hands().message("Ana", code);

            await().atMost(3, MINUTES)
                    .until(() -> notifications.stream().anyMatch(text -> text.contains("Lunch is ordered")));
            assertThat(payments(station)).containsExactly("card");
            assertThat(model.rejections()).isEmpty();
        }
    }

    private static Move orderLunch(Seen seen) {
        if (seen.row("Payment successful").isPresent()) {
            return Move.noting("Paid", Call.endSession("DONE", "Lunch is ordered"));
        }
        return Move.noting(
                "One step nearer",
                Stream.of("Place order", "Card", "Checkout", "Cart (1)", "Add")
                        .flatMap(label -> seen.row(label).stream())
                        .findFirst()
                        .map(Seen.Row::tap)
                        .orElse(Call.of("open_app", Map.of("name", "Shop"))));
    }

    private static List<String> payments(Station station) throws Exception {
        return station.world().truth().apps().at("/shop/payments").findValuesAsText("by");
    }
}
