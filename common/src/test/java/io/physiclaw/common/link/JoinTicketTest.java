package io.physiclaw.common.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.net.HostAndPort;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JoinTicketTest {
    private static final String PIN = "p".repeat(43);
    private static final String TOKEN = "the-secret-of-this-link";

    @TempDir
    Path state;

    @Test
    void staysTheSameThroughRestartsAndKeepsItsKeyPrivate() throws IOException {
        var address = HostAndPort.fromString("[fd00::2]:8052");
        JoinTicket ticket = JoinTicket.issue(Endpoint.VISION, address, state);

        JoinTicket.parse(" " + ticket.reveal() + "\n").save(state);

        assertThat(JoinTicket.saved(Endpoint.VISION, state).map(JoinTicket::reveal))
                .contains(JoinTicket.issue(Endpoint.VISION, address, state).reveal());
        assertThat(JoinTicket.saved(Endpoint.ARM, state)).isEmpty();
        assertThat(ticket).hasToString("vision-service at [fd00::2]:8052");
        assertThat(Files.getPosixFilePermissions(Endpoint.VISION.identity(state).keyStore()))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "physiclaw-2/arm/pi:8051/%s/%s",
                "physiclaw-1/agent/pi:8051/%s/%s",
                "physiclaw-1/arm/pi/%s/%s",
                "physiclaw-1/arm/pi:99999/%s/%s",
                "physiclaw-1/arm/p i:8051/%s/%s",
                "physiclaw-1/arm/pi:8051/%.20s/%s"
            })
    void aDamagedOneIsRefusedWithoutBeingQuoted(String form) {
        assertThatThrownBy(() -> JoinTicket.parse(form.formatted(PIN, TOKEN)))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("not a ticket")
                .hasMessageNotContaining(TOKEN);
    }

    @Test
    void aDamagedFileIsNamedWithoutBeingQuoted() throws IOException {
        Files.writeString(
                Files.createDirectories(state.resolve("credentials")).resolve("arm-ticket.json"),
                "{\"version\": 1, \"ticket\": secret123}");

        assertThatThrownBy(() -> JoinTicket.saved(Endpoint.ARM, state))
                .hasMessageContainingAll("arm-ticket.json", "physiclaw leave arm")
                .hasMessageNotContaining("secret123");
    }
}
