package io.physiclaw.agent.folder;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

/** Property tests for each kind of file that the owner writes by hand. */
public abstract class HandwrittenFile {
    private final String name;
    private final String valid;
    private final String gist;
    private Path home;

    /** @param gist words that the reading of the valid text must hold */
    protected HandwrittenFile(String name, String valid, String gist) {
        this.name = name;
        this.valid = valid;
        this.gist = gist;
    }

    protected abstract Object read(Path home, Path file);

    @BeforeProperty
    void createHome() throws IOException {
        home = Files.createTempDirectory("physiclaw-");
        Files.createDirectories(home.resolve(name).getParent());
    }

    @AfterProperty
    void deleteHome() throws IOException {
        MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
    }

    @Property(seed = "1", tries = 200)
    void anyEditorsFileReadsLikeACleanOne(@ForAll("resaved") String text) throws IOException {
        assertThat(read(home, save(text)).toString())
                .contains(gist)
                .isEqualTo(read(home, save(valid)).toString());
    }

    @Property(seed = "1")
    void aDamagedFileIsReadOrExplained(@ForAll("damaged") String text) throws IOException {
        Path file = save(text);

        Mangling.assertReadOrExplained(() -> read(home, file));
    }

    @Provide
    Arbitrary<String> resaved() {
        return Mangling.resaved(valid);
    }

    @Provide
    Arbitrary<String> damaged() {
        return Mangling.damaged(valid);
    }

    private Path save(String text) throws IOException {
        return Files.writeString(home.resolve(name), text);
    }
}
