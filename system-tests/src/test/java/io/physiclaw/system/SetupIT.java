package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** What can go wrong in a new owner's first hour. */
class SetupIT {
    @Test
    void aCorruptCalibrationIsNamedAndTheServerStillStarts() throws Exception {
        try (var installation = new Installation()) {
            Files.writeString(installation.home().resolve("calibration.json"), "{\"version\": 1, \"display\": {");
            try (Command server = installation.run("server")) {
                server.awaitLine("physiclaw setup hardware");
                try (Agent agent = installation.connect()) {
                    assertThat(agent.call("home_screen").text())
                            .contains("calibration.json is corrupt", "Nothing was touched");
                }
            }
        }
    }

    @Test
    void aMisspeltSettingStopsTheStart() throws Exception {
        try (var installation = new Installation()) {
            Files.writeString(installation.home().resolve("config.toml"), "[camera]\nsorce = 0\n");
            Command server = installation.run("server");

            assertThat(server.awaitExit()).isOne();
            assertThat(server.output()).contains("Did you mean camera.source?").hasLineCount(1);
        }
    }
}
