package io.physiclaw.cli.storage;

import io.physiclaw.cli.process.StateLock;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.RunningServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Changes stored files while nothing runs on them. A server that did starts again afterwards. */
public record ServerPause(HomeFiles home, Terminal terminal) {
    public <T> T around(List<String> rigs, Supplier<T> work) {
        List<Path> states = rigs.stream().map(home::stateOf).distinct().toList();
        List<StateLock> locks = new ArrayList<>();
        try {
            for (Path state : states) {
                locks.add(StateLock.takeOver(
                        state,
                        () -> terminal.say("Pausing the server on %s. It starts again by itself.".formatted(state))));
            }
            RunningServer.ports(home.home()).forEach(port -> requireNoneOn(states, port));
            return work.get();
        } finally {
            locks.forEach(StateLock::release);
        }
    }

    /** Services that were started by hand, or by Compose, hold no lock. */
    private void requireNoneOn(List<Path> states, int port) {
        if (stateServedOn(port).filter(states::contains).isPresent()) {
            throw new Problem(
                    "Nothing was changed: the services on port %d were not started by `physiclaw`, so it cannot pause them. Stop them first."
                            .formatted(port));
        }
    }

    private Optional<Path> stateServedOn(int port) {
        try (var rig = new RigClient(home.home(), port)) {
            return rig.stateIfRunning();
        } catch (Problem damagedFile) {
            // That may be the very file that is to be mended.
            return Optional.empty();
        }
    }
}
