package io.physiclaw.orchestrator.tools.launcher;

import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Where apps were last seen. It only saves time, so a fault in its file stops no tool. */
public final class AppMemory {
    private static final System.Logger LOG = System.getLogger(AppMemory.class.getName());

    /** @param icons by the app's name, in Base64 */
    record Stored(PageMap home, Map<String, String> icons) {
        Stored {
            icons.values().forEach(Base64.getDecoder()::decode);
        }
    }

    private final VersionedFile<Stored> file;
    private Stored stored = new Stored(PageMap.UNKNOWN, Map.of());
    private boolean keepsFile = true;

    public AppMemory(Path state) {
        file = StoredFile.APPS.in(state, Stored.class);
        try {
            stored = file.read().orElse(stored);
        } catch (Problem unreadable) {
            giveUpFile(unreadable);
        }
    }

    synchronized PageMap pages() {
        return stored.home;
    }

    synchronized void note(PageMap pages) {
        save(new Stored(pages, stored.icons));
    }

    synchronized Optional<ByteString> iconOf(AppName name) {
        return Optional.ofNullable(stored.icons.get(name.key()))
                .map(print -> ByteString.copyFrom(Base64.getDecoder().decode(print)));
    }

    synchronized void noteIcon(AppName name, ByteString print) {
        Map<String, String> icons = new TreeMap<>(stored.icons);
        icons.put(name.key(), Base64.getEncoder().encodeToString(print.toByteArray()));
        save(new Stored(stored.home, icons));
    }

    private void save(Stored now) {
        boolean changed = !now.equals(stored);
        stored = now;
        if (changed && keepsFile) {
            try {
                file.write(now);
            } catch (Problem unwritable) {
                giveUpFile(unwritable);
            }
        }
    }

    /** It may be a later release's, which must not be overwritten. */
    private void giveUpFile(Problem why) {
        keepsFile = false;
        LOG.log(
                Level.WARNING,
                why.getMessage() + " Where apps are will be forgotten at the next stop. The file can be deleted.");
    }
}
