package io.physiclaw.simulator.firmware;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.awaitility.Awaitility.await;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BoardTest implements Machine {
    private final List<Integer> duties = new CopyOnWriteArrayList<>();

    @Test
    void finishesWhatItWasSentAfterTheHostHasGone() throws IOException {
        var lines = new CopyOnWriteArrayList<String>();
        try (var board = Board.start(Dialect.FLUIDNC, Flaws.NONE, this)) {
            board.onLine(lines::add);
            URI address = URI.create(board.listenOnTcp());
            try (var socket = new Socket(address.getHost(), address.getPort())) {
                socket.getOutputStream().write("M3 S1000\nG4 P0.2\nM5\n".getBytes(US_ASCII));
            }
            await().until(() -> duties.equals(List.of(1000, 0)));
            assertThat(lines).containsExactly("M3 S1000", "G4 P0.2", "M5");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void mayRebootWhenItsPseudoTerminalIsOpened() throws IOException {
        String device;
        try (var board = Board.start(Dialect.GRBL, Flaws.ALL, this)) {
            device = board.listenOnPseudoTerminal();
            try (var out = new FileOutputStream(device);
                    var in = new BufferedReader(new InputStreamReader(new FileInputStream(device), US_ASCII))) {
                out.write("M3 S1000\n".getBytes(US_ASCII));
                assertThat(in.readLine()).isEmpty();
                assertThat(in.readLine()).startsWith("Grbl 1.1h");
                out.write("M3 S500\n".getBytes(US_ASCII));
                assertThat(in.readLine()).isEqualTo("ok");
                assertThat(duties).containsExactly(500);
            }
        }
        await().untilAsserted(() -> assertThat(Path.of(device)).doesNotExist());
    }

    @Test
    void knowsItsFaultsByName() {
        try (var board = Board.start(Dialect.GRBL, 1, this)) {
            assertThat(board.faultNames()).contains("board-alarm", "board-reset", "board-silent", "laser-mode");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> board.inject("gremlins"))
                    .withMessageContaining("gremlins");
        }
    }

    @Override
    public void stepTo(double xMm, double yMm, long atMicros) {}

    @Override
    public void driveCoil(int dutyPerMille, long atMicros) {
        duties.add(dutyPerMille);
    }
}
