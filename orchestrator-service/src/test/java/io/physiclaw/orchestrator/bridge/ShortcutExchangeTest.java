package io.physiclaw.orchestrator.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ShortcutExchangeTest {
    private static final Duration BRIEFLY = Duration.ofMillis(20);
    private static final ByteString OLD = ByteString.copyFromUtf8("old");
    private static final ByteString NEW = ByteString.copyFromUtf8("new");

    private final ShortcutExchange exchange = new ShortcutExchange();

    @Test
    void aTextThatNoShortcutFetchedInTimeIsWithdrawn() {
        assertThat(exchange.deliver("first", () -> {}, BRIEFLY)).isFalse();
        assertThat(exchange.fetch()).isEmpty();

        assertThat(exchange.deliver("second", () -> assertThat(exchange.fetch()).contains("second"), BRIEFLY))
                .isTrue();
    }

    @Test
    void aLateUploadIsRefusedAndNotKeptForTheNextCall() {
        assertThat(exchange.collect(() -> {}, BRIEFLY)).isEmpty();
        assertThat(exchange.upload(OLD)).isFalse();

        assertThat(exchange.collect(() -> exchange.upload(NEW), BRIEFLY)).contains(NEW);
    }
}
