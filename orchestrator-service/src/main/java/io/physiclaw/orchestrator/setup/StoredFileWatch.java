package io.physiclaw.orchestrator.setup;

import io.physiclaw.common.link.AgentFiles;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.FileCheck;
import io.physiclaw.common.storage.StoredFile.Holder;
import io.physiclaw.proto.storage.UnusableFile;
import java.util.List;
import java.util.stream.Stream;

/** Tracks the unusable stored files of this service and of the agent. The arm reports its own in its status. */
public final class StoredFileWatch {
    private final FileCheck own;
    private final AgentFiles agents;

    public StoredFileWatch(Settings settings) {
        own = new FileCheck(settings.home().state(), Holder.ORCHESTRATOR, Holder.LINKS);
        agents = new AgentFiles(settings);
    }

    List<UnusableFile> unusable() {
        return Stream.concat(own.unusable().stream(), agents.unusable().stream())
                .map(file -> UnusableFile.newBuilder()
                        .setPath(file.path())
                        .setFault(UnusableFile.Fault.valueOf(file.kind().name()))
                        .setDetail(file.explanation())
                        .build())
                .toList();
    }
}
