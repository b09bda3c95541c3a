package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After each kind of trouble, the next tap lands with nobody's help. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RecoveryCheck {
    private static final int REMEMBERED_CALLERS = 64;

    private Station station;
    private World world;

    @BeforeAll
    void start() throws Exception {
        station = Station.calibrated(SimulatorOptions.of(1, Platform.IOS));
        world = station.world();
    }

    @AfterEach
    void theRigCameToNoHarm() throws Exception {
        Taps.assertNoHarm(world);
    }

    @AfterAll
    void stop() throws Exception {
        station.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"vision-service", "orchestrator-service", "arm-service"})
    void aKilledServiceComesBack(String service) throws Exception {
        ProcessHandle victim = station.server().descendants().stream()
                .filter(process -> process.info().commandLine().orElse("").contains(service))
                .findFirst()
                .orElseThrow();
        victim.destroyForcibly();
        victim.onExit().join();

        awaitReady();
        assertThat(Taps.assertOneLands(station).rows()).isNotEmpty();
    }

    @Test
    void aSilentBoardMovesNothingAndItsPositionIsFoundAgain() throws Exception {
        world.inject("board-silent");
        Taps.assertRefusedWithoutMotion(
                station.installation(),
                "tap",
                Map.of("bbox", Box.around(0.5, 0.6).edges()),
                "board");
        assertThat(peek().text()).contains("⚠ camera: The view may be covered");

        world.inject("carriage-pushed");
        world.clear("board-silent");

        awaitReady();
        Taps.assertOneLands(station);
    }

    @ParameterizedTest
    @ValueSource(strings = {"steps-lost", "phone-nudged"})
    void aDisturbanceIsPutRightBeforeTheNextTouch(String fault) throws Exception {
        peek();
        world.inject(fault);

        Taps.assertOneLands(station);
    }

    @Test
    void callersWhoHaveLeftDoNotCrowdOutTheViewOfOneWhoStays() {
        try (Agent staying = station.installation().connect()) {
            staying.call("home_screen").orFail();
            for (int left = 0; left < REMEMBERED_CALLERS; left++) {
                peek();
            }

            assertThat(staying.call("tap", Map.of("element", 1)).text()).startsWith("Tapped");
        }
    }

    private Result peek() {
        try (Agent agent = station.installation().connect()) {
            return agent.call("peek").orFail();
        }
    }

    private void awaitReady() {
        await().atMost(Duration.ofMinutes(2))
                .until(() -> station.installation().run("status").awaitExit() == 0);
    }
}
