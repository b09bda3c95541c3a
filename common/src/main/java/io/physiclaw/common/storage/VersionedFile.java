package io.physiclaw.common.storage;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.FileFault.Kind;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A record stored as JSON beside its format's version. Every field must be present; only an {@link Optional} one may
 * be null. A file that cannot be understood is never written over or deleted.
 */
public final class VersionedFile<T extends Record> {
    private static final System.Logger LOG = System.getLogger(VersionedFile.class.getName());
    private static final String VERSION_FIELD = "version";
    private static final ObjectMapper JSON = JsonMapper.builder()
            .addModule(new Jdk8Module())
            .enable(SerializationFeature.INDENT_OUTPUT)
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** How a record of an earlier version becomes today's. */
    private record Upgrade<E, T>(Class<E> earlier, Function<E, T> upgrade) {
        private T read(JsonNode content) throws JsonProcessingException {
            return upgrade.apply(JSON.treeToValue(content, earlier));
        }
    }

    private final Path path;
    private final Class<T> type;
    private final int version;
    private final Map<Integer, Upgrade<?, T>> upgrades;
    private final boolean disposable;

    /** As it was when it was last known to be sound and of today's version, which spares a write the reading. */
    private volatile Optional<FileStamp> current = Optional.empty();

    public VersionedFile(Path path, Class<T> type, int version) {
        this(path, type, version, Map.of(), false);
    }

    private VersionedFile(
            Path path, Class<T> type, int version, Map<Integer, Upgrade<?, T>> upgrades, boolean disposable) {
        this.path = path;
        this.type = type;
        this.version = version;
        this.upgrades = upgrades;
        this.disposable = disposable;
    }

    /** A cache or a note of a running process. It holds nothing that could be lost, so it is simply written over. */
    public static <T extends Record> VersionedFile<T> disposable(Path path, Class<T> type, int version) {
        return new VersionedFile<>(path, type, version, Map.of(), true);
    }

    /** Also reads an earlier version. The file itself changes only when it is next written. */
    public <E extends Record> VersionedFile<T> upgrading(int from, Class<E> earlier, Function<E, T> upgrade) {
        var known = new HashMap<>(upgrades);
        known.put(from, new Upgrade<>(earlier, upgrade));
        return new VersionedFile<>(path, type, version, Map.copyOf(known), disposable);
    }

    public Path path() {
        return path;
    }

    /** Empty if there is no file; a {@link Problem} if it cannot be understood. */
    public Optional<T> read() {
        if (Files.notExists(path)) {
            return Optional.empty();
        }
        try {
            Optional<FileStamp> stamp = FileStamp.of(path);
            if (!(JSON.readTree(Files.readAllBytes(path)) instanceof ObjectNode content)
                    || !content.has(VERSION_FIELD)) {
                throw corrupt("it has no format version", null);
            }
            JsonNode found = content.remove(VERSION_FIELD);
            Upgrade<?, T> upgrade = upgrades.get(found.intValue());
            if (!found.isInt() || (found.intValue() != version && upgrade == null)) {
                throw new Problem(
                        "%s has format version %s, but this release reads version %d.".formatted(path, found, version));
            }
            T value = upgrade == null ? JSON.treeToValue(content, type) : upgrade.read(content);
            current = stamp.filter(any -> upgrade == null);
            DamageMark.remove(path);
            return Optional.of(value);
        } catch (JsonProcessingException e) {
            throw corrupt(e.getOriginalMessage(), e);
        } catch (IllegalArgumentException e) {
            throw corrupt(e.getMessage(), e);
        } catch (IOException e) {
            throw new Problem("Cannot read %s (%s).".formatted(path, e), e);
        }
    }

    /** @param remedy ends the message of any {@link Problem}, as a sentence */
    public Optional<T> read(String remedy) {
        try {
            return read();
        } catch (Problem problem) {
            throw new Problem(problem.getMessage() + " " + remedy, problem);
        }
    }

    /** A {@link Problem} if the file is there and cannot be understood. One of an earlier version is copied first. */
    public void write(T value) {
        if (!isUsable()) {
            throw new Problem("%s cannot be used, and has been left as it is. See `physiclaw status`.".formatted(path));
        }
        ObjectNode content = JSON.createObjectNode().put(VERSION_FIELD, version);
        content.setAll(JSON.<ObjectNode>valueToTree(value));
        try {
            if (!disposable && !isCurrent() && Files.exists(path)) {
                Backups.keep(path, Files.readAllBytes(path));
            }
            AtomicFiles.write(path, JSON.writeValueAsBytes(content));
            current = FileStamp.of(path);
        } catch (IOException e) {
            throw new Problem("Cannot write %s (%s). Check its permissions.".formatted(path, e), e);
        }
    }

    /** For a value that owes nothing to the old one, such as a new calibration. An unusable file is set aside. */
    public void replace(T value) {
        setAsideIfUnusable();
        write(value);
    }

    /** An unusable file is set aside instead. */
    public void delete() {
        setAsideIfUnusable();
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw new Problem("Cannot delete %s (%s). Check its folder's permissions.".formatted(path, e), e);
        }
    }

    /** What can be told without knowing the record. */
    static Optional<Kind> faultOf(byte[] content, int version) throws IOException {
        JsonNode tree = JSON.readTree(content);
        JsonNode found = tree.path(VERSION_FIELD);
        if (tree.isEmpty()) {
            return Optional.of(Kind.EMPTIED);
        }
        if (found.isIntegralNumber() && found.doubleValue() > version) {
            return Optional.of(Kind.NEWER);
        }
        return found.isInt() && found.intValue() > 0 ? Optional.empty() : Optional.of(Kind.DAMAGED);
    }

    private void setAsideIfUnusable() {
        if (!isUsable()) {
            LOG.log(Level.WARNING, "%s could not be used, and is kept as %s.".formatted(path, Backups.setAside(path)));
        }
    }

    private boolean isUsable() {
        try {
            if (!disposable && !isCurrent() && Files.exists(path)) {
                read();
            }
            return true;
        } catch (Problem unusable) {
            return false;
        }
    }

    private boolean isCurrent() {
        return current.isPresent() && current.equals(FileStamp.of(path));
    }

    private Problem corrupt(@Nullable String why, @Nullable Exception cause) {
        if (!disposable) {
            DamageMark.put(path);
        }
        return new Problem("%s is corrupt: %s.".formatted(path, why), cause);
    }
}
