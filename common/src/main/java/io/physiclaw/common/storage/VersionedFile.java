package io.physiclaw.common.storage;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A record stored as JSON beside its format's version. Every field must be present; only an {@link Optional} one may
 * be null.
 */
public record VersionedFile<T extends Record>(
        Path path, Class<T> type, int version, Map<Integer, Upgrade<?, T>> upgrades) {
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
    public record Upgrade<E, T>(Class<E> earlier, Function<E, T> upgrade) {
        private T read(JsonNode content) throws JsonProcessingException {
            return upgrade.apply(JSON.treeToValue(content, earlier));
        }
    }

    public VersionedFile(Path path, Class<T> type, int version) {
        this(path, type, version, Map.of());
    }

    /** Also reads an earlier version. The file itself changes only when it is next written. */
    public <E extends Record> VersionedFile<T> upgrading(int from, Class<E> earlier, Function<E, T> upgrade) {
        var known = new HashMap<>(upgrades);
        known.put(from, new Upgrade<>(earlier, upgrade));
        return new VersionedFile<>(path, type, version, Map.copyOf(known));
    }

    /** Empty if there is no file; a {@link Problem} if it cannot be understood. */
    public Optional<T> read() {
        if (Files.notExists(path)) {
            return Optional.empty();
        }
        try {
            if (!(JSON.readTree(Files.readAllBytes(path)) instanceof ObjectNode content)
                    || !content.has(VERSION_FIELD)) {
                throw new Problem("%s is corrupt: it has no format version.".formatted(path));
            }
            JsonNode found = content.remove(VERSION_FIELD);
            Upgrade<?, T> upgrade = upgrades.get(found.intValue());
            if (found.isInt() && upgrade != null) {
                return Optional.of(upgrade.read(content));
            }
            if (!found.isInt() || found.intValue() != version) {
                throw new Problem(
                        "%s has format version %s, but this release reads version %d.".formatted(path, found, version));
            }
            return Optional.of(JSON.treeToValue(content, type));
        } catch (JsonProcessingException e) {
            throw new Problem("%s is corrupt: %s.".formatted(path, e.getOriginalMessage()), e);
        } catch (IllegalArgumentException e) {
            throw new Problem("%s is corrupt: %s.".formatted(path, e.getMessage()), e);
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

    /** A file that is damaged or of another version is first copied to a name that ends in {@code .bak}. */
    public void write(T value) {
        keepUnlessCurrent();
        ObjectNode content = JSON.createObjectNode().put(VERSION_FIELD, version);
        content.setAll(JSON.<ObjectNode>valueToTree(value));
        try {
            AtomicFiles.write(path, JSON.writeValueAsBytes(content));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void keepUnlessCurrent() {
        try {
            if (Files.isRegularFile(path)) {
                byte[] old = Files.readAllBytes(path);
                if (!isCurrent(old)) {
                    Backups.keep(path, old);
                }
            }
        } catch (IOException e) {
            throw new Problem("Cannot read %s (%s). Check its permissions.".formatted(path, e), e);
        }
    }

    private boolean isCurrent(byte[] old) {
        try {
            return JSON.readTree(old) instanceof ObjectNode content
                    && IntNode.valueOf(version).equals(content.remove(VERSION_FIELD))
                    && JSON.treeToValue(content, type) != null;
        } catch (IOException | IllegalArgumentException damaged) {
            return false;
        }
    }

    public void delete() {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw new Problem("Cannot delete %s (%s). Check its folder's permissions.".formatted(path, e), e);
        }
    }
}
