package io.physiclaw.cli.storage;

import static java.nio.file.StandardOpenOption.WRITE;

import io.physiclaw.common.Problem;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.ZipOutputStream;

/** A new archive that only its owner can read. It appears whole or not at all, and replaces nothing. */
public final class PrivateZip {
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss");

    public interface Content {
        void writeTo(ZipOutputStream zip) throws IOException;
    }

    private PrivateZip() {}

    /** The file that was asked for, or a dated one in the folder that was, or in this one. */
    public static Path choose(Optional<Path> asked, String purpose) {
        Path place = asked.orElse(Path.of("."));
        return (Files.isDirectory(place) ? place.resolve("physiclaw-%s-%s.zip".formatted(purpose, now())) : place)
                .normalize();
    }

    public static void write(Path file, Content content) {
        if (Files.exists(file)) {
            throw new Problem("%s exists, and was left as it is. Choose another name.".formatted(file));
        }
        try {
            Path draft = Files.createTempFile(
                    Objects.requireNonNull(file.toAbsolutePath().getParent()), ".", ".draft");
            draft.toFile().deleteOnExit();
            try {
                try (var zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
                    content.writeTo(zip);
                }
                try (var written = FileChannel.open(draft, WRITE)) {
                    written.force(true);
                }
                Files.move(draft, file);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new Problem(
                    "%s was not written (%s). Check that its folder exists, its permissions and its space."
                            .formatted(file, e),
                    e);
        }
    }

    static String now() {
        return MOMENT.format(LocalDateTime.now(ZoneId.systemDefault()));
    }
}
