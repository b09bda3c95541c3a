package io.physiclaw.common.link;

import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.FileFault;
import io.physiclaw.common.storage.VersionedFile;
import java.util.List;

/**
 * The file in which the agent tells the orchestrator which of its stored files are unusable. A gRPC call would not do,
 * since such a fault may keep the agent from running.
 */
public final class AgentFiles {
    record Note(List<FileFault> unusable) {}

    private final VersionedFile<Note> file;

    public AgentFiles(Settings settings) {
        file = VersionedFile.disposable(
                settings.home()
                        .root()
                        .resolve("running")
                        .resolve(settings.server().port() + "-agent-files.json"),
                Note.class,
                1);
    }

    public void publish(List<FileFault> unusable) {
        if (unusable.isEmpty()) {
            file.delete();
        } else if (!unusable.equals(unusable())) {
            file.write(new Note(unusable));
        }
    }

    public List<FileFault> unusable() {
        try {
            return file.read().map(Note::unusable).orElse(List.of());
        } catch (Problem unreadable) {
            // It stood for some fault, so it must not pass for none.
            return List.of(new FileFault(file.path(), FileFault.Kind.DAMAGED));
        }
    }
}
