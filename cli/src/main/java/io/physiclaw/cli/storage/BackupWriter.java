package io.physiclaw.cli.storage;

import com.google.common.hash.Hashing;
import com.google.common.hash.HashingInputStream;
import io.physiclaw.cli.storage.HomeFiles.Entry;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.FileFault;
import io.physiclaw.common.storage.SqliteFile;
import io.physiclaw.common.storage.StoredFile.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs a home while its services write to it. They replace each file whole, and SQLite copies the database. */
public final class BackupWriter {
    /** @param unusable packed as they are, unless they could not be read */
    public record Packed(int files, List<FileFault> unusable) {}

    private final Path archive;
    private final List<BackupIndex.Item> items = new ArrayList<>();
    private final List<FileFault> unusable = new ArrayList<>();

    private BackupWriter(Path archive) {
        this.archive = archive;
    }

    public static Packed write(HomeFiles home, Path archive, String release) {
        var writer = new BackupWriter(archive);
        PrivateZip.write(archive, zip -> {
            writer.pack(home, zip);
            String made = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
            zip.putNextEntry(new ZipEntry(BackupIndex.NAME));
            zip.write(BackupIndex.JSON.writeValueAsBytes(
                    new BackupIndex(BackupIndex.VERSION, release, made, writer.items)));
        });
        return new Packed(writer.items.size(), writer.unusable);
    }

    private void pack(HomeFiles home, ZipOutputStream zip) throws IOException {
        for (Entry entry : home.present()) {
            if (!entry.kind().isMomentary()) {
                try {
                    pack(entry, zip);
                } catch (NoSuchFileException e) {
                    // A service may delete a picture meanwhile.
                    if (Files.exists(entry.path())) {
                        throw e;
                    }
                }
            }
        }
        if (items.isEmpty()) {
            throw new Problem("There is nothing to back up in %s. Is PHYSICLAW_HOME right?"
                    .formatted(home.home().root()));
        }
    }

    private void pack(Entry entry, ZipOutputStream zip) throws IOException {
        Optional<FileFault> fault = entry.fault();
        fault.ifPresent(unusable::add);
        if (fault.filter(found -> found.kind() == FileFault.Kind.UNREADABLE).isPresent()) {
            return;
        }
        if (entry.kind().format() != Format.SQLITE || fault.isPresent()) {
            add(entry, entry.path(), zip);
            return;
        }
        // Beside the archive, since the temporary folder may be held in memory.
        Path copy = Files.createTempFile(archive.toAbsolutePath().resolveSibling("."), ".", ".draft");
        copy.toFile().deleteOnExit();
        try {
            new SqliteFile(entry.path()).copyTo(copy);
            add(entry, copy, zip);
        } catch (SQLException e) {
            throw new Problem(
                    "No backup was made: %s could not be copied (%s).".formatted(entry.path(), e.getMessage()), e);
        } finally {
            Files.delete(copy);
        }
    }

    private void add(Entry entry, Path content, ZipOutputStream zip) throws IOException {
        long modified = Files.getLastModifiedTime(entry.path()).toMillis();
        String permissions = permissionsOf(entry.path());
        try (var in = new HashingInputStream(Hashing.sha256(), Files.newInputStream(content))) {
            zip.putNextEntry(new ZipEntry(entry.name()));
            long bytes = in.transferTo(zip);
            items.add(new BackupIndex.Item(entry.name(), bytes, in.hash().toString(), permissions, modified));
        }
    }

    private static String permissionsOf(Path file) throws IOException {
        try {
            return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
        } catch (UnsupportedOperationException onWindows) {
            return "rw-------";
        }
    }
}
