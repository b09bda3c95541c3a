package io.physiclaw.common.storage;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.physiclaw.common.TextCleaner;
import io.physiclaw.common.storage.FileFault.Kind;
import io.physiclaw.common.storage.StoredFile.Format;
import io.physiclaw.common.storage.StoredFile.Holder;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the stored files that cannot be used. It reads a sound file once, so it can be asked every second. */
public final class FileCheck {
    public static final int SHORTEST_TOKEN = 16;

    /** The format demands one. It is the file's permissions that guard the key. */
    public static final String KEY_STORE_PASSWORD = "physiclaw";

    private final Path folder;
    private final Set<Holder> holders;
    private final Map<Path, FileStamp> knownGood = new HashMap<>();

    public FileCheck(Path folder, Holder... holders) {
        this.folder = folder;
        this.holders = Set.of(holders);
    }

    /** Reads the whole of one file, which takes a while for a large database. Empty if it is sound or missing. */
    public static Optional<FileFault> examine(StoredFile kind, Path file) {
        return check(kind, file, true);
    }

    public synchronized List<FileFault> unusable() {
        List<FileFault> found = new ArrayList<>();
        for (StoredFile kind : StoredFile.values()) {
            if (holders.contains(kind.holder()) && kind.format() != Format.ANY) {
                kind.namesIn(folder)
                        .forEach(name -> quickCheck(kind, folder.resolve(name)).ifPresent(found::add));
            }
        }
        return found;
    }

    private Optional<FileFault> quickCheck(StoredFile kind, Path file) {
        Optional<FileStamp> stamp = FileStamp.of(file);
        if (stamp.equals(Optional.ofNullable(knownGood.get(file))) && !DamageMark.isOn(file)) {
            return Optional.empty();
        }
        Optional<FileFault> unusable = check(kind, file, false);
        if (unusable.isEmpty()) {
            stamp.ifPresent(now -> knownGood.put(file, now));
        }
        return unusable;
    }

    private static Optional<FileFault> check(StoredFile kind, Path file, boolean everyPage) {
        Optional<Kind> fault;
        try {
            fault = faultOf(kind, file, everyPage).or(() -> damagedIf(DamageMark.isOn(file)));
        } catch (NoSuchFileException gone) {
            fault = Optional.empty();
        } catch (CharacterCodingException | JsonProcessingException e) {
            fault = Optional.of(Kind.DAMAGED);
        } catch (IOException e) {
            fault = Optional.of(Kind.UNREADABLE);
        }
        return fault.map(found -> new FileFault(file, found));
    }

    private static Optional<Kind> faultOf(StoredFile kind, Path file, boolean everyPage) throws IOException {
        if (Files.size(file) == 0 && kind.format() != Format.TEXT && kind.format() != Format.ANY) {
            return Optional.of(Kind.EMPTIED);
        }
        return switch (kind.format()) {
            case JSON -> VersionedFile.faultOf(Files.readAllBytes(file), kind.version());
            case SQLITE -> new SqliteFile(file).fault(kind.version(), everyPage);
            // A power cut can leave a file full of zeros.
            case TEXT -> damagedIf(Files.readString(file).contains("\0"));
            case TOKEN -> damagedIf(TextCleaner.value(Files.readString(file)).length() < SHORTEST_TOKEN);
            case KEY_STORE -> damagedIf(!isKeyStore(file));
            case ANY -> Optional.empty();
        };
    }

    private static boolean isKeyStore(Path file) {
        try {
            return KeyStore.getInstance(file.toFile(), KEY_STORE_PASSWORD.toCharArray())
                            .size()
                    > 0;
        } catch (IOException | GeneralSecurityException e) {
            return false;
        }
    }

    private static Optional<Kind> damagedIf(boolean condition) {
        return condition ? Optional.of(Kind.DAMAGED) : Optional.empty();
    }
}
