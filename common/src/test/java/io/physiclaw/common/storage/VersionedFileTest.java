package io.physiclaw.common.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VersionedFileTest {
    record Count(int count) {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"version\": 1, \"count\": 1}",
                "{\"version\": 3, \"count\": 1}",
                "{\"version\": 2}",
                "{\"version\": 2, \"cou",
                ""
            })
    void onlyAFileOfAnotherVersionOrADamagedOneIsCopiedBeforeAWrite(String old, @TempDir Path folder)
            throws IOException {
        var file = new VersionedFile<>(Files.writeString(folder.resolve("count.json"), old), Count.class, 2);

        file.write(new Count(2));
        file.write(new Count(3));

        assertThat(file.read()).contains(new Count(3));
        assertThat(folder.toFile().listFiles((any, name) -> name.endsWith(".bak")))
                .singleElement(InstanceOfAssertFactories.FILE)
                .hasContent(old);
    }
}
