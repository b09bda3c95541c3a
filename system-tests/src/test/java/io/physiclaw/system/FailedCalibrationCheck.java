package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Calibrations that must not succeed. Each takes a minute, so only CI runs them unasked. */
@Tag("slow")
class FailedCalibrationCheck {
    @Test
    void nothingWorksBeforeCalibrationAndOneWhoseCheckTapsMissIsNotSaved() throws Exception {
        try (var station = new Station(SimulatorOptions.of(5, Platform.IOS));
                Agent agent = station.installation().connect()) {
            List<Double> tip = station.world().truth().tip();
            assertThat(agent.call("peek").text()).contains("not calibrated", "physiclaw setup hardware");
            assertThat(agent.call("home_screen").text()).contains("not calibrated", "Nothing was touched");
            assertThat(station.world().truth().tip()).isEqualTo(tip);

            Command setup = station.beginCalibration();
            setup.awaitLine("Checking the aim");
            station.world().inject("carriage-pushed");

            assertThat(setup.awaitExit()).isOne();
            assertThat(setup.output()).contains("nothing was saved", "1 mm is the limit");
            assertThat(station.installation().home().resolve("calibration.json"))
                    .doesNotExist();
        }
    }

    @Test
    void aBrowsersForcedDarkModeIsNamedBeforeAnyTouch() throws Exception {
        try (var station = new Station(SimulatorOptions.of(2, Platform.ANDROID))) {
            station.world().inject("page-forced-dark");

            assertThat(station.beginCalibration().outputOnExit(1)).contains("turn the browser's dark mode off");
            assertThat(station.world().truth().touches()).isEmpty();
        }
    }

    @Test
    void stoppingTheServerBreaksOffACalibration() throws Exception {
        try (var station = new Station(SimulatorOptions.of(3, Platform.IOS))) {
            station.beginCalibration().awaitLine("Tapping outward");
            int before = station.world().truth().touches().size();

            station.server().close();

            World.Truth truth = station.world().truth();
            assertThat(truth.touches()).hasSizeLessThanOrEqualTo(before + 2);
            assertThat(truth.coil().duty()).isZero();
        }
    }
}
