package io.physiclaw.orchestrator.bridge;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Path;
import java.util.Optional;

/** The routes by which the phone reaches the server, and which of them set-up has verified. */
public final class Bridge {
    public static final String REMEDY = "Run `physiclaw setup bridge`.";

    private final PhonePage page = new PhonePage();
    private final PageClipboard pageClipboard = new PageClipboard(page);
    private final ShortcutExchange shortcuts = new ShortcutExchange();
    private final VersionedFile<ProvenBridge> file;
    private volatile ProvenBridge proven = ProvenBridge.NOTHING;
    private Optional<String> unreadable = Optional.empty();

    public Bridge(Path state) {
        file = StoredFile.BRIDGE.in(state, ProvenBridge.class);
        try {
            proven = file.read().orElse(ProvenBridge.NOTHING);
        } catch (Problem problem) {
            unreadable = Optional.of(problem.getMessage());
        }
    }

    /** Present if {@link #proven} is empty only because its file could not be read. */
    public Optional<String> whyUnknown() {
        return unreadable.map("What was set up of the bridge is not known: %s See `physiclaw status`."::formatted);
    }

    public void requireKnown() {
        whyUnknown().ifPresent(why -> {
            throw new Problem(why);
        });
    }

    public PhonePage page() {
        return page;
    }

    public PageClipboard pageClipboard() {
        return pageClipboard;
    }

    public ShortcutExchange shortcuts() {
        return shortcuts;
    }

    public ProvenBridge proven() {
        return proven;
    }

    public void save(ProvenBridge now) {
        requireKnown();
        file.write(now);
        proven = now;
    }
}
