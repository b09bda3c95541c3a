package io.physiclaw.common.settings;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The providers' keys, where they are kept apart from a config.toml that other containers read.
 *
 * @param keys by the names of their settings
 * @param fault why the file could not be read
 */
public record KeyFile(Map<String, String> keys, Optional<String> fault) {
    record Content(Map<String, String> keys) {}

    static KeyFile read(Home home) {
        try {
            return new KeyFile(
                    home.keyFile()
                            .flatMap(path -> at(path).read())
                            .map(Content::keys)
                            .orElse(Map.of()),
                    Optional.empty());
        } catch (Problem whichMayQuoteAKey) {
            return new KeyFile(
                    Map.of(),
                    Optional.of(("The providers' keys in %s cannot be read: the file is damaged, or of a later release."
                                    + " Restore it, or delete it and enter the keys again.")
                            .formatted(home.keyFile().orElseThrow())));
        }
    }

    /** An empty secret removes the key. */
    KeyFile with(String setting, String secret) {
        if (fault.isPresent()) {
            throw new Problem(fault.get());
        }
        var changed = new TreeMap<>(keys);
        changed.put(setting, secret);
        changed.remove(setting, "");
        return new KeyFile(changed, fault);
    }

    void write(Home home) {
        at(home.keyFile().orElseThrow()).write(new Content(keys));
    }

    @Override
    public String toString() {
        return keys.keySet().toString();
    }

    private static VersionedFile<Content> at(Path path) {
        return new VersionedFile<>(path, Content.class, StoredFile.PROVIDER_KEYS.version());
    }
}
