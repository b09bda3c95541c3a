package io.physiclaw.orchestrator.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.ByteString;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ShortcutExchangeTest {
    private static final Duration BRIEFLY = Duration.ofMillis(20);
    private static final ByteString OLD = ByteString.copyFromUtf8("old");
    private static final ByteString NEW = ByteString.copyFromUtf8("new");

    private final ShortcutExchange mail = new ShortcutExchange();

    @Test
    void aTextThatNoShortcutFetchedInTimeIsWithdrawn() {
        assertThat(mail.deliver("first", () -> {}, BRIEFLY)).isFalse();
        assertThat(mail.fetch()).isEmpty();

        assertThat(mail.deliver("second", () -> assertThat(mail.fetch()).contains("second"), BRIEFLY))
                .isTrue();
    }

    @Test
    void aLateUploadIsRefusedAndNotKeptForTheNextCall() {
        assertThat(mail.collect(() -> {}, BRIEFLY)).isEmpty();
        assertThat(mail.upload(OLD)).isFalse();

        assertThat(mail.collect(() -> mail.upload(NEW), BRIEFLY)).contains(NEW);
    }
}
