package io.physiclaw.arm.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.arm.VirtualRig;
import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.simulator.firmware.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StopLatchTest {
    @Test
    void theEmptyFileOfAFullDiskHoldsUntilTheOwnerResumes(@TempDir Path state) throws IOException {
        var arm = new Arm(() -> 0);
        Files.createFile(state.resolve("stopped.json"));

        var latch = new StopLatch(arm, state);
        assertThat(arm.status().stopped()).isTrue();

        latch.resume();
        assertThat(arm.status().stopped()).isFalse();
        assertThat(state.resolve("stopped.json")).doesNotExist();
    }

    @Test
    void aStopWithoutABoardFailsAndStillOutlivesARestart(@TempDir Path state) {
        assertThatThrownBy(new StopLatch(new Arm(() -> 0), state)::stop).hasMessageContaining("SWITCH OFF");

        var restarted = new Arm(() -> 0);
        new StopLatch(restarted, state);
        assertThat(restarted.status().stopped()).isTrue();
    }

    @Test
    void aStopThatCannotBeKeptStillStopsTheArmAndSaysSo(@TempDir Path home) throws IOException {
        Arm arm = VirtualRig.anchored(Dialect.GRBL).arm;
        var latch = new StopLatch(arm, Files.createFile(home.resolve("no-folder")));

        assertThatThrownBy(latch::stop).hasMessageStartingWith("The arm is stopped, but only until");
        assertThat(arm.status().stopped()).isTrue();
    }
}
