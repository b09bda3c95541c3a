package io.physiclaw.arm.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.grpc.StatusRuntimeException;
import io.physiclaw.arm.Pins;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.proto.arm.Press;
import io.physiclaw.proto.arm.Slide;
import io.physiclaw.proto.arm.Stroke;
import io.physiclaw.simulator.firmware.Board;
import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.firmware.Flaws;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * SIGKILL at a line of a stroke leaves the coil off. The board does not answer that line until the service is dead, and
 * nothing reconnects or resets it afterwards. Each kill costs a start of the service, so this tries only the lines that
 * power the coil, and {@link KillCheck} tries the others.
 */
class KillIT {
    private static final Point TARGET = new Point(1, 1);

    @TempDir
    Path home;

    private record Scenario(Dialect dialect, Function<Board, String> port, Stroke contact) {}

    @TestFactory
    Stream<DynamicTest> aLongPressOnGrblOverSerial() throws IOException {
        Stroke press =
                Stroke.newBuilder().setPress(Press.newBuilder().setHoldMs(500)).build();
        return killAtEachLine(new Scenario(Dialect.GRBL, Board::listenOnPseudoTerminal, press));
    }

    @TestFactory
    Stream<DynamicTest> aSwipeOnFluidNcOverTcp() throws IOException {
        Stroke swipe = Stroke.newBuilder()
                .setSlide(Slide.newBuilder()
                        .setTo(ArmProcess.at(1, 11))
                        .setSpeedMmPerS(100)
                        .setStartHoldMs(50)
                        .setEndHoldMs(50))
                .build();
        return killAtEachLine(new Scenario(Dialect.FLUIDNC_WITHOUT_S0, Board::listenOnTcp, swipe));
    }

    boolean killsAt(String line) {
        return line.startsWith("M3");
    }

    private Stream<DynamicTest> killAtEachLine(Scenario scenario) throws IOException {
        List<String> lines = linesOf(scenario);
        assertThat(lines).anyMatch(line -> line.startsWith("M3")).contains("M5 S0");
        return IntStream.range(0, lines.size())
                .filter(index -> killsAt(lines.get(index)))
                .mapToObj(index -> dynamicTest(index + ": " + lines.get(index), () -> killAt(scenario, lines, index)));
    }

    private List<String> linesOf(Scenario scenario) throws IOException {
        try (var board = Board.start(scenario.dialect(), Flaws.NONE, new Pins());
                var service = new ArmProcess(home, scenario.port().apply(board))) {
            service.anchor();
            var lines = new CopyOnWriteArrayList<String>();
            board.onLine(lines::add);
            service.stub.runStroke(stroke(scenario, service));
            return lines;
        }
    }

    private void killAt(Scenario scenario, List<String> lines, int index) throws IOException {
        var pins = new Pins();
        try (var board = Board.start(scenario.dialect(), Flaws.NONE, pins);
                var service = new ArmProcess(home, scenario.port().apply(board))) {
            service.anchor();
            var begun = new CopyOnWriteArrayList<String>();
            board.onLine(line -> {
                if (begun.size() == index) {
                    service.kill();
                }
                begun.add(line);
            });
            Stroke stroke = stroke(scenario, service);
            assertThatThrownBy(() -> service.stub.runStroke(stroke)).isInstanceOf(StatusRuntimeException.class);

            boolean beforeContact = index < 2;
            ArmProcess.PATIENTLY.atMost(Duration.ofSeconds(15)).untilAsserted(() -> {
                assertThat(pins.position().x()).isEqualTo(TARGET.x());
                assertThat(pins.duties()).isEqualTo(beforeContact ? List.of() : List.of(1000, 750, 0));
                assertThat(begun).isEqualTo(beforeContact ? lines.subList(0, index + 1) : lines);
            });
            assertThat(service.process.exitValue()).isEqualTo(128 + 9);
        }
    }

    private static Stroke stroke(Scenario scenario, ArmProcess service) {
        return service.strokeTo(TARGET.x(), TARGET.y())
                .mergeFrom(scenario.contact())
                .build();
    }
}
