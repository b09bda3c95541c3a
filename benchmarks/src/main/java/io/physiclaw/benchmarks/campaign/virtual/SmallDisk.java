package io.physiclaw.benchmarks.campaign.virtual;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;

/** A state folder in memory, which can fill up. */
final class SmallDisk implements Closeable {
    private static final int BLOCK_BYTES = 4096;

    private final FileSystem disk = Jimfs.newFileSystem(Configuration.unix().toBuilder()
            .setBlockSize(BLOCK_BYTES)
            .setMaxSize(32L * BLOCK_BYTES)
            .build());

    Path state() {
        return disk.getPath("/state");
    }

    void setFull(boolean full) {
        Path ballast = disk.getPath("/ballast");
        try {
            Files.write(
                    ballast, new byte[full ? (int) Files.getFileStore(state()).getUsableSpace() : 0]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A folder with something in it can be neither deleted nor replaced, like a file on a read-only disk. */
    void jam(String name) {
        try {
            Files.deleteIfExists(state().resolve(name));
            Files.createDirectories(state().resolve(name).resolve("jam"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        disk.close();
    }
}
