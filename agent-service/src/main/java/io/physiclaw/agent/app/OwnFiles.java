package io.physiclaw.agent.app;

import io.physiclaw.common.link.AgentFiles;
import io.physiclaw.common.settings.LiveSettings;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.FileCheck;
import io.physiclaw.common.storage.FileFault;
import io.physiclaw.common.storage.StoredFile;
import io.quarkus.runtime.Quarkus;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reports the agent's unusable stored files to the orchestrator. */
@Singleton
final class OwnFiles {
    private final FileCheck check;
    private final AgentFiles note;
    private final String database;
    private final Optional<Path> keyFile;

    OwnFiles(LiveSettings live) {
        Settings settings = live.get();
        check = new FileCheck(settings.home().state(), StoredFile.Holder.AGENT);
        keyFile = settings.home().keyFile();
        note = new AgentFiles(settings);
        database = StoredFile.AGENT_DATABASE.pathIn(settings.home().state()).toString();
    }

    List<FileFault> publish() {
        List<FileFault> unusable = Stream.concat(
                        check.unusable().stream(),
                        keyFile.flatMap(file -> FileCheck.examine(StoredFile.PROVIDER_KEYS, file)).stream())
                .toList();
        note.publish(unusable);
        return unusable;
    }

    /** Without its database the agent can record nothing, so it ends. It is restarted until the file is mended. */
    @Scheduled(every = "4s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void watch() {
        if (publish().stream().map(FileFault::path).anyMatch(database::equals)) {
            Quarkus.asyncExit(1);
        }
    }
}
