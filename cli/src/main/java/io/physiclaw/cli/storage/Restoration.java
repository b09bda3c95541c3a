package io.physiclaw.cli.storage;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import io.physiclaw.cli.storage.BackupIndex.Item;
import io.physiclaw.cli.storage.HomeFiles.Entry;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.FileCheck;
import io.physiclaw.common.storage.FileFault;
import io.physiclaw.common.storage.StopNote;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.StoredFile.Holder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A backup that has been checked and unpacked beside its places. Until it is put in place, the home is unchanged. */
public final class Restoration implements AutoCloseable {
    private static final String KEPT = "before-restore";

    private record Unpacked(Entry entry, Path draft) {}

    private final HomeFiles home;
    private final Optional<String> only;
    private final Map<Path, Path> draftsByFolder = new HashMap<>();
    private final Map<Path, Path> keptByFolder = new LinkedHashMap<>();
    private final Map<Path, Unpacked> unpacked = new LinkedHashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private String made = "";

    private Restoration(HomeFiles home, Optional<String> only) {
        this.home = home;
        this.only = only;
    }

    /** @param only the end of one file's name, if the others are to stay as they are */
    public static Restoration unpack(Path archive, HomeFiles home, Optional<String> only) {
        var restoration = new Restoration(home, only);
        boolean whole = false;
        try (var backup = new BackupReader(archive)) {
            restoration.unpack(backup);
            whole = true;
            return restoration;
        } catch (IOException e) {
            throw new Problem(
                    "Nothing was restored from %s (%s). Check the permissions and the space.".formatted(archive, e), e);
        } finally {
            if (!whole) {
                restoration.close();
            }
        }
    }

    public String made() {
        return made;
    }

    public int files() {
        return unpacked.size();
    }

    public List<String> warnings() {
        return warnings;
    }

    /** Those that the backup has files for. The others are left alone. */
    public List<String> rigs() {
        return entries()
                .filter(entry -> !entry.isShared())
                .map(Entry::section)
                .distinct()
                .toList();
    }

    /**
     * No server may be running on its rigs. Each is left stopped, because its jobs and approvals have gone back in
     * time, and with no position, because its carriage has not.
     *
     * @return the folders that hold what was there before
     */
    public List<Path> putInPlace() {
        for (String rig : rigs()) {
            var stop = StopNote.in(home.folderOf(rig, Holder.ARM));
            if (!Files.exists(stop.path())
                    || FileCheck.examine(StoredFile.STOP, stop.path()).isPresent()) {
                stop.replace(StopNote.now());
            }
        }
        List<Entry> displaced = displaced();
        var moves = new UndoableMoves();
        try {
            for (Entry entry : displaced) {
                for (Path part : entry.presentParts()) {
                    moves.move(
                            part, keptIn(entry.folder()).resolve(entry.folder().relativize(part)));
                }
            }
            for (Unpacked file : unpacked.values()) {
                moves.move(file.draft(), file.entry().path());
            }
        } catch (IOException e) {
            throw rollBack(moves, e);
        }
        displaced.forEach(Restoration::removeEmptyFolders);
        return List.copyOf(keptByFolder.values());
    }

    @Override
    public void close() {
        draftsByFolder.values().forEach(drafts -> FileUtils.deleteQuietly(drafts.toFile()));
    }

    private void unpack(BackupReader backup) throws IOException {
        BackupIndex index = backup.index(freeBytes());
        made = index.made();
        Map<Item, Entry> places = new LinkedHashMap<>();
        for (Item item : index.files()) {
            places.put(
                    item,
                    locate(item)
                            .orElseThrow(() -> backup.refusal("%s is no file that this release stores", item.name())));
        }
        List<Item> chosen = only.isPresent() ? List.of(findByName(only.get(), places, backup)) : index.files();
        if (chosen.isEmpty()) {
            throw backup.refusal("%s lists no file", BackupIndex.NAME);
        }
        for (Item item : chosen) {
            backup.copy(item, OutputStream.nullOutputStream());
        }
        for (Item item : chosen) {
            Entry entry = Objects.requireNonNull(places.get(item));
            if (unpacked.containsKey(entry.path())) {
                warnings.add("%s stays in the backup, since another file has its place here.".formatted(item.name()));
            } else if (home.reaches(entry.kind())) {
                unpack(item, entry, backup);
            }
        }
    }

    private void unpack(Item item, Entry entry, BackupReader backup) throws IOException {
        Path draft = draftsIn(entry.folder()).resolve(Integer.toString(unpacked.size()));
        try (var file = FileChannel.open(draft, CREATE_NEW, WRITE)) {
            backup.copy(item, Channels.newOutputStream(file));
            file.force(true);
        }
        Optional<FileFault> fault = FileCheck.examine(entry.kind(), draft);
        if (fault.filter(found -> found.kind() == FileFault.Kind.NEWER).isPresent()) {
            throw backup.refusal("a newer release wrote %s. Upgrade PhysiClaw first", item.name());
        }
        if (fault.isPresent()) {
            if (only.isPresent()) {
                throw backup.refusal("%s was unusable already. Take an older backup", item.name());
            }
            warnings.add("%s was unusable when it was packed. Take it from an older backup with --only."
                    .formatted(item.name()));
        }
        if (entry.kind() == StoredFile.PROVIDER_KEYS && home.home().keyFile().isEmpty()) {
            warnings.add("The backup keeps the providers' keys apart. Set PHYSICLAW_KEYS=%s, or enter them again."
                    .formatted(entry.path()));
        }
        setPermissions(draft, item, entry.kind());
        Files.setLastModifiedTime(draft, FileTime.fromMillis(item.modifiedEpochMs()));
        unpacked.put(entry.path(), new Unpacked(entry, draft));
    }

    private Optional<Entry> locate(Item item) {
        try {
            return home.locate(item.name()).filter(entry -> !entry.kind().isMomentary());
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** If several files have that name, the unusable one is meant. */
    private static Item findByName(String name, Map<Item, Entry> places, BackupReader backup) {
        List<Map.Entry<Item, Entry>> named = places.entrySet().stream()
                .filter(place -> ("/" + place.getKey().name()).endsWith("/" + name)
                        || place.getValue().path().toString().equals(name))
                .toList();
        List<Map.Entry<Item, Entry>> candidates = named.size() == 1
                ? named
                : named.stream()
                        .filter(place -> place.getValue().fault().isPresent())
                        .toList();
        if (candidates.size() == 1) {
            return candidates.get(0).getKey();
        }
        throw named.isEmpty()
                ? backup.refusal("it holds no %s", name)
                : backup.refusal(
                        "several of its files have that name. Give one in full, as in --only %s",
                        named.get(0).getKey().name());
    }

    /** What the backup replaces, and what it did not have. */
    private List<Entry> displaced() {
        List<String> rigs = rigs();
        Stream<Entry> others = home.present().stream().filter(entry -> {
            if (entry.kind().isMomentary()) {
                return entry.kind() == StoredFile.POSITION && rigs.contains(entry.section());
            }
            return only.isEmpty() && (entry.isShared() || rigs.contains(entry.section()));
        });
        return Stream.concat(entries(), others).toList();
    }

    private Stream<Entry> entries() {
        return unpacked.values().stream().map(Unpacked::entry);
    }

    private Problem rollBack(UndoableMoves moves, IOException cause) {
        try {
            moves.undo();
            return new Problem("Nothing was restored (%s). Mend that, and try again.".formatted(cause), cause);
        } catch (IOException e) {
            return new Problem(
                    "The restore broke off (%s). Mend that, and run it again. The files from before are in %s."
                            .formatted(cause, keptByFolder.values()),
                    e);
        }
    }

    private long freeBytes() {
        Path folder = home.folderOf(HomeFiles.REAL_RIG, Holder.AGENT).toAbsolutePath();
        while (!Files.exists(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        return folder.toFile().getUsableSpace();
    }

    /** In the same folder, so that each file comes into place by a rename. */
    private Path draftsIn(Path folder) throws IOException {
        if (!draftsByFolder.containsKey(folder)) {
            Path there = Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
            draftsByFolder.put(folder, Files.createTempDirectory(there, ".restoring-"));
        }
        return Objects.requireNonNull(draftsByFolder.get(folder));
    }

    private Path keptIn(Path folder) throws IOException {
        if (!keptByFolder.containsKey(folder)) {
            Path all = Files.createDirectories(folder.resolve(KEPT));
            keptByFolder.put(folder, Files.createTempDirectory(all, PrivateZip.now() + "-"));
        }
        return Objects.requireNonNull(keptByFolder.get(folder));
    }

    /** As they were, except that nobody else may write a file, or read a secret. */
    private static void setPermissions(Path file, Item item, StoredFile kind) throws IOException {
        Set<PosixFilePermission> given = new TreeSet<>(PosixFilePermissions.fromString(item.permissions()));
        given.retainAll(PosixFilePermissions.fromString(kind.isSecret() ? "rw-------" : "rwxr-xr-x"));
        given.add(PosixFilePermission.OWNER_READ);
        try {
            Files.setPosixFilePermissions(file, given);
        } catch (UnsupportedOperationException onWindows) {
            // There, a user's folder is closed to the others.
        }
    }

    /** A skill's empty folder would be reported as a broken skill. */
    private static void removeEmptyFolders(Entry entry) {
        Path folder = entry.path().getParent();
        while (folder != null
                && !folder.equals(entry.folder())
                && !Files.isSymbolicLink(folder)
                && folder.toFile().delete()) {
            folder = folder.getParent();
        }
    }
}
