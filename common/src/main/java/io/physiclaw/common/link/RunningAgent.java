package io.physiclaw.common.link;

import io.physiclaw.common.settings.Home;
import io.physiclaw.common.storage.VersionedFile;
import java.util.Optional;

/**
 * The file by which the {@code physiclaw} command finds the agent of the server on a port. It outlives a killed agent.
 *
 * @param address where the agent listens
 * @param state the folder that holds its credential
 */
public record RunningAgent(String address, String state) {
    public static Optional<RunningAgent> find(Home home, int serverPort) {
        return note(home, serverPort).read(RunningServer.REMEDY);
    }

    public static VersionedFile<RunningAgent> note(Home home, int serverPort) {
        return VersionedFile.disposable(
                home.root().resolve("running").resolve(serverPort + "-agent.json"), RunningAgent.class, 1);
    }
}
