package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import org.junit.jupiter.api.Test;

/** What the owner is told of a board that cannot be relied on. */
class UnsafeBoardCheck {
    @Test
    void doctorFailsTheFirstConfigurationAndAnUnansweredStopFails() throws Exception {
        try (var station = new Station(Station.rigOf(1).withFirmware(Dialect.FLUIDNC_WITHOUT_S0))) {
            Installation installation = station.installation();
            assertThat(installation.run("doctor").outputOnExit(1))
                    .containsPattern("(?i)Board settings +fail.*A plain M5");
            assertThat(installation.run("stop").outputOnExit(0)).contains("Stopped the rig");

            station.world().inject("board-silent");

            assertThat(installation.run("stop").outputOnExit(1))
                    .containsOnlyOnce("SWITCH OFF")
                    .contains("The board did not confirm the stop");
        }
    }
}
