package io.physiclaw.agent.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import io.physiclaw.common.Problem;
import io.physiclaw.common.TextCleaner;
import io.physiclaw.common.settings.Home;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the text files that the owner edits, and those that are shipped. */
public final class TextFiles {
    private static final System.Logger LOG = System.getLogger(TextFiles.class.getName());

    private TextFiles() {}

    /** Where to read a folder or file of the home. The demo sees the real rig's too, after its own. */
    public static List<Path> places(Home home, String name) {
        return Stream.of(home.state(), home.root())
                .distinct()
                .map(folder -> folder.resolve(name))
                .toList();
    }

    /** The tidied text, or nothing if there is no such file. */
    public static Optional<String> read(Path file, int mostKilobytes) {
        return readExactly(file, mostKilobytes).map(TextCleaner::file);
    }

    static Optional<String> readExactly(Path file, int mostKilobytes) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try {
            if (Files.size(file) > mostKilobytes * 1000L) {
                throw new Problem("%s is larger than %d kB. Shorten it.".formatted(file.getFileName(), mostKilobytes));
            }
            return Optional.of(Files.readString(file));
        } catch (CharacterCodingException e) {
            throw new Problem("%s is not UTF-8 text. Save it as UTF-8.".formatted(file.getFileName()), e);
        } catch (IOException e) {
            throw new Problem("Cannot read %s (%s). Check its permissions.".formatted(file.getFileName(), e), e);
        }
    }

    /** A file that is shipped in the jar. */
    public static String shipped(String path) {
        try {
            return Resources.toString(Resources.getResource(TextFiles.class, path), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A folder's entries by name, without the hidden ones. */
    public static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !entry.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            LOG.log(Level.WARNING, "Cannot list {0} ({1}). Check its permissions.", folder, e.toString());
            return List.of();
        }
    }
}
