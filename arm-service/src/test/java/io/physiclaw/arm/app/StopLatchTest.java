package io.physiclaw.arm.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.arm.stroke.Arm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StopLatchTest {
    private final Arm arm = new Arm(() -> 0);

    @Test
    void theEmptyFileOfAFullDiskHoldsUntilTheOwnerResumes(@TempDir Path state) throws IOException {
        Files.createFile(state.resolve("stopped.json"));

        var latch = new StopLatch(arm, state);
        assertThat(arm.status().stopped()).isTrue();

        latch.resume();
        assertThat(arm.status().stopped()).isFalse();
        assertThat(state).isEmptyDirectory();
    }

    @Test
    void aStopThatCannotBeKeptStillStopsTheArmAndSaysSo(@TempDir Path home) throws IOException {
        var latch = new StopLatch(arm, Files.createFile(home.resolve("no-folder")));

        assertThatThrownBy(latch::stop).hasMessageStartingWith("The arm is stopped, but only until");
        assertThat(arm.status().stopped()).isTrue();
    }
}
