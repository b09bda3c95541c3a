package io.physiclaw.common.link;

import io.physiclaw.common.settings.Home;
import io.physiclaw.common.storage.VersionedFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The file by which the {@code physiclaw} command finds the orchestrator on a port, be it a demo's or a real rig's.
 * It outlives a killed orchestrator.
 *
 * @param host the address that MCP is bound to
 * @param grpcAddress where the owner's gRPC services listen
 * @param state the folder that holds its credentials
 */
public record RunningServer(String host, String grpcAddress, String state) {
    static final String REMEDY = "Start the server again, which writes it anew, or delete it if none is to run.";

    public static Optional<RunningServer> find(Home home, int port) {
        return note(home, port).read(REMEDY);
    }

    /** Those that have a note. */
    public static List<Integer> ports(Home home) {
        String[] notes = home.root().resolve("running").toFile().list();
        return Stream.ofNullable(notes)
                .flatMap(Stream::of)
                .filter(name -> name.matches("\\d{1,5}\\.json"))
                .map(name -> Integer.valueOf(name.replace(".json", "")))
                .toList();
    }

    public static VersionedFile<RunningServer> note(Home home, int port) {
        return VersionedFile.disposable(home.root().resolve("running").resolve(port + ".json"), RunningServer.class, 1);
    }
}
