package io.physiclaw.arm.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Loopback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WiresTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "tcp://127.0.0.1", "tcp://:23", "tcp://127.0.0.1:99999", "telnet://127.0.0.1:23"})
    void refusesAMalformedAddress(String address) {
        assertCannotOpen(address, "tcp://host:port");
    }

    @Test
    void explainsWhatIsNotThere(@TempDir Path folder) throws IOException {
        assertCannotOpen("tcp://127.0.0.1:" + Loopback.freePort(), "Cannot reach the board");
        assertCannotOpen(folder.resolve("ttyUSB0").toString(), "There is no serial port");
        assertCannotOpen(Files.createFile(folder.resolve("plain")).toString(), "as a serial port");
    }

    @ParameterizedTest
    @CsvSource({"13, false, dialout", "16, false, busy", "5, true, busy", "5, false, system error 5"})
    void putsSystemErrorsIntoWords(int code, boolean windows, String words) {
        assertThat(SerialWire.whyNotOpen("a port", code, windows)).contains(words);
    }

    private static void assertCannotOpen(String address, String words) {
        assertThatThrownBy(() -> Wires.open(address))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(words);
    }
}
