package io.physiclaw.cli.storage;

import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.FileCheck;
import io.physiclaw.common.storage.FileFault;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.StoredFile.Holder;
import io.physiclaw.proto.orchestrator.RigStatus;
import io.physiclaw.proto.storage.UnusableFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a command says of the stored files that cannot be used, a line for each. */
public final class UnusableFiles {
    public static final String CONSEQUENCE = "No payment is made until that is mended.";

    private UnusableFiles() {}

    /** Those of a running server, and any that it has yet to notice. */
    public static List<String> of(RigStatus status, Settings settings) {
        Stream<FileFault> seenHere = RunningServer.find(
                        settings.home(), settings.server().port())
                .stream()
                .flatMap(server -> new FileCheck(Path.of(server.state()), Holder.AGENT).unusable().stream());
        return lines(Stream.concat(namedIn(status).stream(), seenHere.map(FileFault::explanation)));
    }

    public static List<String> namedIn(RigStatus status) {
        return lines(status.getUnusableFilesList().stream().map(UnusableFile::getDetail));
    }

    /** Those of every rig, read in full. It needs no server. */
    public static List<String> in(HomeFiles home) {
        return lines(home.unusable().stream().map(FileFault::explanation));
    }

    public static Optional<String> find(RigStatus status, StoredFile kind) {
        return status.getUnusableFilesList().stream()
                .filter(file -> Path.of(file.getPath()).endsWith(kind.pathIn(Path.of(""))))
                .map(file -> Terminal.plain(file.getDetail()))
                .findFirst();
    }

    private static List<String> lines(Stream<String> explanations) {
        return explanations.map(Terminal::plain).distinct().toList();
    }
}
