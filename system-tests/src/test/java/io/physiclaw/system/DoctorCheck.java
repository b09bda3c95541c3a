package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Station;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class DoctorCheck {
    @Test
    void findsASoundRigSoundWithAndWithoutAServerAndMovesNothing() throws Exception {
        try (var station = Station.calibrated(SimulatorOptions.of(1, Platform.IOS))) {
            Path position = station.installation().home().resolve("position.json");
            station.installation().run("sessions").outputOnExit(0);
            List<Double> tip = station.world().truth().tip();

            assertThat(station.installation().run("doctor").outputOnExit(0)).containsPattern("Position +ok");

            station.server().close();
            String parked = Files.readString(position);
            assertThat(station.installation().run("doctor").outputOnExit(0).replaceAll(" +", " "))
                    .contains("Board ok", "Camera ok", "vision-service ok", "Calibration ok", "agent-service ok");
            assertThat(position).hasContent(parked);
            assertThat(station.world().truth().tip()).isEqualTo(tip);
            assertThat(station.world().truth().touches()).isEmpty();
        }
    }
}
