package io.physiclaw.common.settings;

import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import com.fasterxml.jackson.databind.node.TextNode;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Keeps the secrets that were typed into config.toml from everyone but their owner and the agent. */
public record StoredKeys(Home home) {
    private static final Set<String> OWNERS_SECRETS = Set.of(Settings.WEBHOOK, Settings.NTFY_TOKEN);

    /** Moves the providers' keys to the key file, where there is one, and makes config.toml private if need be. */
    public void protect() {
        try {
            moveKeys(SettingFiles.read(home));
        } finally {
            closeToOthers();
        }
    }

    private void moveKeys(SettingFiles before) {
        SettingFiles after = before;
        for (Map.Entry<String, String> key : misplacedKeys(before).entrySet()) {
            after = after.with(key.getKey(), TextNode.valueOf(key.getValue()));
        }
        after.replace(before);
    }

    private void closeToOthers() {
        if (isReadableByOthers(SettingFiles.read(home))) {
            Path config = home.configFile();
            try {
                Files.setPosixFilePermissions(
                        config, Sets.intersection(permissions(), Set.of(OWNER_READ, OWNER_WRITE)));
            } catch (IOException e) {
                throw new Problem("Cannot make %s private (%s).".formatted(config, e), e);
            }
        }
    }

    /** What is exposed or unreadable, with the fix. */
    public Optional<String> trouble() {
        SettingFiles files = SettingFiles.read(home);
        if (files.keyFile().fault().isPresent()) {
            return files.keyFile().fault();
        }
        if (!misplacedKeys(files).isEmpty()) {
            return Optional.of(
                    "%s holds a provider's key, which every container can read. The agent moves it away when it runs and may write that file."
                            .formatted(files));
        }
        return isReadableByOthers(files)
                ? Optional.of(
                        "%s holds a secret, and other users can read it. Run `chmod 600 %s`.".formatted(files, files))
                : Optional.empty();
    }

    private Map<String, String> misplacedKeys(SettingFiles files) {
        return home.keyFile().isPresent() ? written(files, Provider.keySettings()) : Map.of();
    }

    private boolean isReadableByOthers(SettingFiles files) {
        return !Collections.disjoint(permissions(), Set.of(GROUP_READ, OTHERS_READ)) && mayHoldSecret(files);
    }

    private static boolean mayHoldSecret(SettingFiles files) {
        try {
            return !written(files, Sets.union(Provider.keySettings(), OWNERS_SECRETS))
                    .isEmpty();
        } catch (Problem notToml) {
            return true;
        }
    }

    /** None on Windows, where a user's folder is closed to the others. */
    private Set<PosixFilePermission> permissions() {
        try {
            return Files.getPosixFilePermissions(home.configFile());
        } catch (IOException | UnsupportedOperationException e) {
            return Set.of();
        }
    }

    private static Map<String, String> written(SettingFiles files, Set<String> keys) {
        return Maps.filterEntries(
                files.valuesInConfig(),
                entry -> keys.contains(entry.getKey()) && !entry.getValue().isBlank());
    }
}
