package io.physiclaw.simulator.firmware;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Run with {@code -Dtest=FluidNcRecordingsCheck -Dfluidnc.recordings=DIR}. */
class FluidNcRecordingsCheck {
    @ParameterizedTest
    @CsvSource({"our-config.log, FLUIDNC_WITHOUT_S0, FLUIDNC", "s0-with-disable.log, FLUIDNC, FLUIDNC_WITHOUT_S0"})
    void replaysLikeRealFluidNcWithThatConfigurationOnly(String file, Dialect recorded, Dialect other)
            throws IOException {
        String folder = System.getProperty("fluidnc.recordings");
        assertThat(folder).as("the system property fluidnc.recordings").isNotBlank();
        List<FluidNcRecording> boots = FluidNcRecording.parse(Files.readAllLines(Path.of(folder, file)));

        assertThat(boots).flatMap(boot -> boot.differencesFromReplay(recorded)).isEmpty();
        assertThat(boots).flatMap(boot -> boot.differencesFromReplay(other)).isNotEmpty();
    }
}
