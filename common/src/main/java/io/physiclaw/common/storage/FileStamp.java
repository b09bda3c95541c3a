package io.physiclaw.common.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** Tells, without reading a file, whether it is still the one that was read. */
public record FileStamp(String text) {
    /** Empty if the file is out of reach. */
    public static Optional<FileStamp> of(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return Optional.of(new FileStamp(now.fileKey() + " " + now.size() + " " + now.lastModifiedTime()));
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
