package io.physiclaw.agent.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.primitives.Doubles;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** How long a provider asks the client to wait before it retries. */
final class RetryAfter {
    private RetryAfter() {}

    /** Zero if it does not say. */
    static Duration of(HttpHeaders headers, JsonNode body, Instant now) {
        Optional<String> standard = headers.firstValue("retry-after");
        // The provider's clock, since ours may be off.
        Instant sent = headers.firstValue("date").flatMap(RetryAfter::date).orElse(now);
        return headers.firstValue("retry-after-ms")
                .flatMap(text -> amount(text, 1))
                .or(() -> standard.flatMap(text -> amount(text, 1000)))
                .or(() -> standard.flatMap(RetryAfter::date).map(date -> Duration.between(sent, date)))
                .or(() -> amount(body.findPath("retryDelay").asText().replace("s", ""), 1000))
                .filter(pause -> !pause.isNegative())
                .orElse(Duration.ZERO);
    }

    /** Google's daily quotas start again then, whatever shorter delay the error names. */
    static Duration untilGooglesMidnight(Instant now) {
        ZoneId pacific = ZoneId.of("America/Los_Angeles");
        return Duration.between(
                now,
                LocalDate.ofInstant(now, pacific)
                        .plusDays(1)
                        .atStartOfDay(pacific)
                        .toInstant());
    }

    private static Optional<Duration> amount(String number, int unitMillis) {
        return Optional.ofNullable(Doubles.tryParse(number.strip()))
                .map(count -> Duration.ofMillis((long) Math.ceil(count * unitMillis)));
    }

    private static Optional<Instant> date(String text) {
        try {
            return Optional.of(DateTimeFormatter.RFC_1123_DATE_TIME.parse(text.strip(), Instant::from));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
