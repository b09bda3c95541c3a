package io.physiclaw.agent.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.base.Stopwatch;
import com.sun.net.httpserver.HttpServer;
import io.physiclaw.agent.provider.ModelFailure.Reason;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.mocks.Fault;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Policy;
import io.physiclaw.mocks.Vendor;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class FailuresTest {
    private static final String VENDORS = "io.physiclaw.agent.provider.DialectsTest#vendors";

    @ParameterizedTest
    @MethodSource(VENDORS)
    void passingFaultsAreSurvivedAndLastingOnesEndWithAReason(Vendor vendor) {
        try (var chat = new Chat(vendor)) {
            chat.mock.failNext(Fault.OVERLOAD, Fault.GARBAGE);
            assertThat(chat.turn().message().toolExecutionRequests()).hasSize(2);

            chat.mock.failNext(Fault.OVERLOAD, Fault.OVERLOAD, Fault.OVERLOAD);
            assertThat(chat.failure())
                    .returns(Reason.GAVE_UP, ModelFailure::reason)
                    .hasMessageContainingAll("verloaded", "attempt 3");

            chat.mock.failNext(Fault.GARBAGE, Fault.GARBAGE, Fault.GARBAGE);
            assertThat(chat.failure())
                    .returns(Reason.GAVE_UP, ModelFailure::reason)
                    .hasMessageContaining("not a model's reply");
        }
    }

    @ParameterizedTest
    @MethodSource(VENDORS)
    void whatRetryingCannotCureIsNotRetried(Vendor vendor) {
        try (var chat = new Chat(vendor)) {
            chat.mock.failNext(Fault.OVERFLOW, Fault.FILTERED, Fault.NO_CREDIT);

            assertThat(chat.failure().reason()).isEqualTo(Reason.OVERFLOW);
            assertThat(chat.failure().reason()).isEqualTo(Reason.FILTERED);
            assertThat(chat.failure())
                    .returns(Reason.INCURABLE, ModelFailure::reason)
                    .hasMessageContaining("Add credit");
            assertThat(chat.mock.seen()).hasSize(3);
        }
    }

    @ParameterizedTest
    @MethodSource(VENDORS)
    void aCallThatWasCutShortIsPaidForButNotReturned(Vendor vendor) {
        try (var chat = new Chat(vendor)) {
            chat.mock.failNext(Fault.CUT_SHORT);
            Chat.Completion completion = chat.turn();
            chat.turn();

            assertThat(completion.message().hasToolExecutionRequests()).isFalse();
            assertThat(completion.usage().output()).isPositive();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"OPENAI", "GOOGLE", "QWEN"})
    void aPauseThatIsAskedForIsKept(Vendor vendor) {
        try (var chat = new Chat(vendor)) {
            chat.turn();
            chat.mock.failNext(Fault.RATE_LIMIT);
            var time = Stopwatch.createStarted();
            chat.turn();

            assertThat(time.elapsed()).isGreaterThanOrEqualTo(Duration.ofMillis(300));
        }
    }

    @ParameterizedTest
    @MethodSource(VENDORS)
    void silenceEndsWithAReason(Vendor vendor) {
        try (var chat = new Chat(
                vendor,
                Policy.playing(Move.failing(Fault.TIMEOUT)),
                "engine.provider_timeout_seconds",
                "0.1",
                "engine.provider_retry_attempts",
                "2")) {
            assertThat(chat.failure())
                    .returns(Reason.GAVE_UP, ModelFailure::reason)
                    .hasMessageContainingAll("did not answer", "attempt 2");
            assertThat(chat.spent).hasSize(2).allMatch(usage -> usage.freshInput() > 100);
        }
    }

    @ParameterizedTest
    @MethodSource(VENDORS)
    void aWrongKeyOrModelIsNamedButTheKeyIsNotShown(Vendor vendor) {
        try (var badKey = new Chat(vendor, "provider.%s_api_key".formatted(vendor.provider()), "sk-wrong");
                var badModel = new Chat(vendor, "agent.model", vendor.provider() + "/nonesuch")) {
            assertThat(badKey.failure())
                    .returns(Reason.INCURABLE, ModelFailure::reason)
                    .hasMessageContaining("physiclaw models key " + vendor.provider())
                    .hasMessageNotContaining("sk-wrong")
                    .hasNoCause();
            assertThat(badModel.failure())
                    .returns(Reason.INCURABLE, ModelFailure::reason)
                    .hasMessageContaining("nonesuch");
        }
    }

    @Test
    void aKeyThatAnErrorEchoesIsHidden() {
        Policy echoing = seen -> {
            throw new IllegalStateException("No plan for " + MockProvider.KEY);
        };
        try (var chat = new Chat(Vendor.MOONSHOT, echoing)) {
            assertThat(chat.failure()).hasMessageContaining("No plan for [secret]");
        }
    }

    @ParameterizedTest
    @CsvSource({"307, INCURABLE, base_url", "429, GAVE_UP, a pause of 60 minutes"})
    void neitherARedirectNorALongPauseIsFollowed(int status, Reason reason, String words) throws IOException {
        var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        String address =
                "http://%s:%d".formatted(Loopback.HOST, server.getAddress().getPort());
        try (var chat = new Chat(Vendor.MOONSHOT, "providers.moonshot.base_url", address)) {
            server.createContext("/", exchange -> {
                exchange.getRequestBody().readAllBytes();
                exchange.getResponseHeaders().set("Location", chat.mock.baseUrl() + "/chat/completions");
                exchange.getResponseHeaders().set("Retry-After", "3600");
                exchange.sendResponseHeaders(status, -1);
            });
            server.start();

            assertThat(chat.failure()).returns(reason, ModelFailure::reason).hasMessageContaining(words);
            assertThat(chat.mock.seen()).isEmpty();
        } finally {
            server.stop(0);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            429 | {"error": {"type": "enforced_spend_limit_reached"}}                       | INCURABLE | Raise the account's limit
            429 | {"error": {"message": "Quota exceeded for requests, limit: 0"}}           | INCURABLE | Raise the account's limit
            429 | {"error": {"details": [{"quotaId": "GenerateRequestsPerDayPerProject"}]}} | GAVE_UP   | Gave up
            200 | {"choices": [{"finish_reason": "error", "error": {"message": "No GPU"}}]} | GAVE_UP   | No GPU
            """)
    void theProvidersReasonDecidesTheFailure(int status, String body, Reason reason, String words) throws IOException {
        var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.getRequestBody().readAllBytes();
                exchange.sendResponseHeaders(status, 0);
                exchange.getResponseBody().write(body.getBytes(UTF_8));
            }
        });
        server.start();
        String address =
                "http://%s:%d".formatted(Loopback.HOST, server.getAddress().getPort());
        try (var chat = new Chat(Vendor.LLAMA_CPP, "providers.local.base_url", address)) {
            ModelFailure failure = chat.failure();

            assertThat(failure).returns(reason, ModelFailure::reason).hasMessageContaining(words);
            assertThat(failure.pause().isZero()).isEqualTo(!body.contains("PerDay"));
        } finally {
            server.stop(0);
        }
    }

    @Test
    void aServerThatIsGoneIsNamed() {
        var chat = new Chat(Vendor.LLAMA_CPP);
        chat.close();

        assertThat(chat.failure())
                .returns(Reason.GAVE_UP, ModelFailure::reason)
                .hasMessageContaining("providers.local.base_url");
    }

    @ParameterizedTest
    @EnumSource(names = {"TIMEOUT", "OVERLOAD"})
    void cancellingEndsARequestOrAPause(Fault fault) {
        try (var chat = new Chat(
                Vendor.ANTHROPIC, Policy.playing(Move.failing(fault)), "engine.retry_backoff_seconds", "120")) {
            var failure = CompletableFuture.supplyAsync(chat::failure);
            await().atMost(Duration.ofMinutes(1)).until(() -> !chat.mock.seen().isEmpty());
            chat.model.cancel();

            assertThat(failure.join().reason()).isEqualTo(Reason.CANCELLED);
            assertThat(chat.failure().reason()).isEqualTo(Reason.CANCELLED);
            assertThat(chat.mock.seen()).hasSize(1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Retry-After    | 7                             | 7000
            retry-after    | 1.5                           | 1500
            retry-after-ms | 250                           | 250
            Retry-After    | Thu, 01 Jan 1970 00:00:30 GMT | 30000
            Retry-After    | Wed, 31 Dec 1969 23:00:00 GMT | 0
            Retry-After    | soon                          | 0
            """)
    void retryAfterIsReadInEachForm(String header, String value, long millis) {
        var headers = HttpHeaders.of(Map.of(header, List.of(value)), (name, text) -> true);

        assertThat(RetryAfter.of(headers, LenientJson.object(), Instant.EPOCH)).hasMillis(millis);
    }

    @Test
    void aResponseThatStatesNoUsageIsChargedByEstimate() {
        try (var chat = new Chat(Vendor.LLAMA_CPP)) {
            chat.turn();
            chat.mock.failNext(Fault.GARBAGE);
            long stated = chat.turn().usage().freshInput() + chat.spent.get(2).cachedInput();

            assertThat(chat.spent.get(1).freshInput()).isBetween(stated, 2 * stated);
        }
    }
}
