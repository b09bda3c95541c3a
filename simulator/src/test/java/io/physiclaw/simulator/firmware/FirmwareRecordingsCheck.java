package io.physiclaw.simulator.firmware;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Run with {@code -Dtest=FirmwareRecordingsCheck -Dfirmware.recordings=DIR}. */
class FirmwareRecordingsCheck {
    @TestFactory
    Stream<DynamicTest> replaysLikeRealGrbl() throws IOException {
        String folder = System.getProperty("firmware.recordings");
        assertThat(folder).as("the system property firmware.recordings").isNotBlank();
        assertThat(Path.of(folder)).isDirectory();
        List<Path> files;
        try (Stream<Path> all = Files.list(Path.of(folder))) {
            files = all.filter(file -> file.toString().endsWith(".tsv"))
                    .sorted()
                    .toList();
        }
        assertThat(files).as("recordings in " + folder).isNotEmpty();
        return files.stream()
                .map(file -> dynamicTest(file.getFileName().toString(), () -> {
                    Recording recording = Recording.parse(file.getFileName().toString(), Files.readAllLines(file));
                    assertThat(recording.rows()).as(recording.name()).isNotEmpty();
                    assertThat(recording.differencesFromReplay())
                            .as(recording.name())
                            .isEmpty();
                }));
    }
}
