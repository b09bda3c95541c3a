package io.physiclaw.vision.models;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the models by checksum in a folder of the user's, or below it, whatever they are called. */
public record FolderSource(Path folder) implements ModelSource {
    private static final int DEEPEST = 4;

    @Override
    public String name() {
        return folder.toString();
    }

    @Override
    public List<byte[]> fetch(List<ModelFile> models) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new IOException("there is no such folder");
        }
        List<byte[]> contents = new ArrayList<>();
        for (ModelFile model : models) {
            try (Stream<Path> files = Files.walk(folder.toRealPath(), DEEPEST)) {
                contents.add(files.flatMap(file -> model.readFrom(file).stream())
                        .findFirst()
                        .orElseThrow(() -> new IOException(
                                "no file has the SHA-256 of %s, %s".formatted(model.fileName(), model.sha256()))));
            } catch (UncheckedIOException e) {
                throw new IOException("part of it cannot be read (%s)".formatted(e.getCause()), e);
            }
        }
        return contents;
    }
}
