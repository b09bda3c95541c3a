package io.physiclaw.cli.storage;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import com.google.common.hash.HashingInputStream;
import com.google.common.io.ByteStreams;
import com.google.common.math.LongMath;
import io.physiclaw.cli.storage.BackupIndex.Item;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** A backup, of which nothing is trusted until it is checked. It is read for plain files only, never for links. */
final class BackupReader implements Closeable {
    private static final int LARGEST_INDEX_BYTES = 64 << 20;
    private static final int LONGEST_QUOTE = 120;

    private final Path path;
    private final ZipFile zip;

    BackupReader(Path path) throws IOException {
        this.path = path;
        if (!Files.isRegularFile(path)) {
            throw new Problem("There is no file %s.".formatted(path));
        }
        try {
            zip = new ZipFile(path.toFile());
        } catch (ZipException | EOFException e) {
            throw refusal(path, "it is cut short, or is no ZIP archive");
        }
    }

    /** @param freeBytes how many bytes its files may take in all */
    BackupIndex index(long freeBytes) throws IOException {
        BackupIndex index = parseIndex();
        Set<String> listed = new HashSet<>(List.of(BackupIndex.NAME));
        long total = 0;
        for (Item item : index.files()) {
            if (!listed.add(item.name())
                    || item.bytes() < 0
                    || !item.permissions().matches("([r-][w-][x-]){3}")) {
                throw refusal("its index is wrong about %s", item.name());
            }
            total = LongMath.saturatedAdd(total, item.bytes());
        }
        if (total > freeBytes) {
            throw refusal(path, "it unpacks to %d MB, and %d MB are free".formatted(total >> 20, freeBytes >> 20));
        }
        Set<String> held = zip.stream().map(ZipEntry::getName).collect(Collectors.toSet());
        for (String name : Sets.symmetricDifference(listed, held)) {
            throw refusal(held.contains(name) ? "its index does not list %s" : "%s is missing from it", name);
        }
        return index;
    }

    /** Copies no more than the index says, and fails unless that is what was packed. */
    void copy(Item item, OutputStream out) throws IOException {
        try (InputStream entry = zip.getInputStream(zip.getEntry(item.name()))) {
            var content = new HashingInputStream(Hashing.sha256(), ByteStreams.limit(entry, item.bytes()));
            if (content.transferTo(out) != item.bytes()
                    || entry.read() >= 0
                    || !content.hash().toString().equals(item.sha256())) {
                throw refusal("%s is not what was packed", item.name());
            }
        } catch (ZipException | EOFException e) {
            throw refusal("%s is damaged in it", item.name());
        }
    }

    /** @param why with a place for the name, which the archive's maker chose */
    Problem refusal(String why, String name) {
        return refusal(path, why.formatted(Ascii.truncate(Terminal.plain(name), LONGEST_QUOTE, "…")));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    private BackupIndex parseIndex() throws IOException {
        ZipEntry entry = zip.getEntry(BackupIndex.NAME);
        if (entry == null) {
            throw refusal(path, "it was not made by `physiclaw backup`");
        }
        try (InputStream in = zip.getInputStream(entry)) {
            JsonNode index = BackupIndex.JSON.readTree(ByteStreams.limit(in, LARGEST_INDEX_BYTES));
            if (index.path("version").asLong() > BackupIndex.VERSION) {
                throw refusal(path, "a newer release made it. Upgrade PhysiClaw first");
            }
            if (index.path("version").asLong() == BackupIndex.VERSION) {
                return BackupIndex.JSON.treeToValue(index, BackupIndex.class);
            }
        } catch (JsonProcessingException | ZipException | EOFException e) {
            throw refusal(path, "its index is damaged");
        }
        throw refusal(path, "its index has no version");
    }

    private static Problem refusal(Path path, String why) {
        return new Problem("Nothing was restored from %s: %s.".formatted(path, why));
    }
}
