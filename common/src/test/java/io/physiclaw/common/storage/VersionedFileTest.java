package io.physiclaw.common.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.physiclaw.common.storage.FileFault.Kind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class VersionedFileTest {
    record Count(int count) {}

    @TempDir
    Path folder;

    private VersionedFile<Count> file;
    private FileCheck check;

    @BeforeEach
    void open() {
        file = StoredFile.CAMERA.in(folder, Count.class).upgrading(1, Count.class, old -> old);
        check = new FileCheck(folder, StoredFile.Holder.ARM);
    }

    static Stream<Arguments> unusable() {
        return Stream.of(
                arguments("{\"version\": 3, \"count\": 1}", Kind.NEWER),
                arguments("{\"version\": 30000000000, \"count\": 1}", Kind.NEWER),
                arguments("{\"version\": 2}", Kind.DAMAGED),
                arguments("{\"version\": 2, \"count\": []}", Kind.DAMAGED),
                arguments("{\"version\": 2, \"cou", Kind.DAMAGED),
                arguments("\0\0\0\0\0\0\0\0", Kind.DAMAGED),
                arguments("{}", Kind.EMPTIED),
                arguments("", Kind.EMPTIED));
    }

    @ParameterizedTest
    @MethodSource("unusable")
    void aFileThatGoesBadWhileInUseIsNamedAndNeverWrittenOver(String bad, Kind kind) throws IOException {
        file.write(new Count(1));
        assertThat(check.unusable()).isEmpty();
        Files.writeString(file.path(), bad);

        assertThatThrownBy(() -> file.write(new Count(2)))
                .hasMessageContaining(file.path().toString());

        assertThat(file.path()).hasContent(bad);
        assertThat(check.unusable()).containsExactly(new FileFault(file.path(), kind));
    }

    @ParameterizedTest
    @MethodSource("unusable")
    void oneThatIsReplacedOrDeletedIsKept(String bad) throws IOException {
        Files.writeString(file.path(), bad);
        file.replace(new Count(2));
        assertThat(file.read()).contains(new Count(2));
        assertThat(check.unusable()).isEmpty();
        Files.writeString(file.path(), bad);
        file.delete();

        assertThat(file.path()).doesNotExist();
        assertThat(kept()).hasSize(2).allSatisfy(copy -> assertThat(copy).hasContent(bad));
    }

    @Test
    void oneOfAnEarlierVersionIsCopiedOnce() throws IOException {
        String old = "{\"version\": 1, \"count\": 1}";
        Files.writeString(file.path(), old);
        assertThat(file.read()).contains(new Count(1));

        file.write(new Count(2));
        file.write(new Count(3));

        assertThat(file.read()).contains(new Count(3));
        assertThat(kept()).singleElement(InstanceOfAssertFactories.FILE).hasContent(old);
    }

    @Test
    void aDisposableOneIsSimplyWrittenOver() throws IOException {
        var note = VersionedFile.disposable(Files.writeString(folder.resolve("note.json"), "{"), Count.class, 1);

        note.write(new Count(1));

        assertThat(note.read()).contains(new Count(1));
        assertThat(kept()).isEmpty();
    }

    private File[] kept() {
        return folder.toFile().listFiles((any, name) -> name.endsWith(".bak"));
    }
}
