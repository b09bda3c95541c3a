package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The files are those that the first release's demo left after calibrating this rig. */
class FirstReleaseCheck {
    @Test
    void itsCalibrationStillAimsConfirmsAndFollows() throws Exception {
        var installation = new Installation();
        for (String name : List.of("calibration.json", "position.json", "simulated-carriage.json")) {
            Files.write(
                    installation.home().resolve(name),
                    Resources.toByteArray(Resources.getResource("first-release/" + name)));
        }
        SimulatorOptions rig = SimulatorOptions.of(1, Platform.IOS).withState(installation.home());
        try (var station = new Station(rig, installation)) {
            for (String fault : List.of("carriage-pushed", "phone-nudged", "camera-nudged")) {
                station.world().inject(fault);
                assertThat(Taps.assertOneLands(station).text()).doesNotContain("count of steps");
            }
            Taps.assertNoHarm(station.world());
        }
    }
}
