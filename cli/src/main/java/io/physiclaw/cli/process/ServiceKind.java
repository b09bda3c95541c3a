package io.physiclaw.cli.process;

import io.physiclaw.cli.install.InstallLayout;
import io.physiclaw.cli.install.Platform;
import io.physiclaw.common.Problem;
import io.physiclaw.common.Supervision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** In the order in which they stop: each needs those after it to finish its gesture and park. */
public enum ServiceKind {
    AGENT("agent-service", "quarkus-app/quarkus-run.jar", 384, 10),
    ORCHESTRATOR("orchestrator-service", "quarkus-app/quarkus-run.jar", 384, 15),
    ARM("arm-service", "quarkus-app/quarkus-run.jar", 256, 5),
    VISION("vision-service", "quarkus-app/quarkus-run.jar", 512, 5),
    SIMULATOR("simulator", "simulator.jar", 512, 5);

    static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private final String module;
    private final String jar;
    private final int heapMb;
    private final int secondsToStop;

    ServiceKind(String module, String jar, int heapMb, int secondsToStop) {
        this.module = module;
        this.jar = jar;
        this.heapMb = heapMb;
        this.secondsToStop = secondsToStop;
    }

    public Path jar(Path install) {
        return new InstallLayout(install).jar(module, jar);
    }

    Duration timeToStop() {
        return Duration.ofSeconds(secondsToStop);
    }

    List<String> command(Path install, List<String> arguments) {
        var layout = new InstallLayout(install);
        layout.requireFits(Platform.ofThisProcess());
        layout.require(jar(install));
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:+ExitOnOutOfMemoryError",
                "-Xms48m",
                "-Xmx" + heapMb + "m",
                "-Dfile.encoding=UTF-8",
                "-D" + Supervision.PROPERTY + "=true"));
        if (this == AGENT || this == ORCHESTRATOR || this == ARM) {
            // They mostly wait, and start sooner without the optimising compiler.
            command.add(QUICK_START);
        }
        if (Runtime.version().feature() >= 24) {
            command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"));
        }
        if (Platform.ofThisProcess().isWindows()) {
            // There, OpenCV's loader deletes every other copy in the folder, even one that is about to be loaded.
            command.add("-Djava.io.tmpdir=" + ownTemporaryFolder());
        }
        if (layout.isRelease() && this != SIMULATOR) {
            // Quarkus's loader would choose it, but a release starts without that loader.
            command.add("-Djava.util.logging.manager=org.jboss.logmanager.LogManager");
        }
        if (layout.isRelease() && this == VISION) {
            command.add("-Dphysiclaw.bundledModels=" + layout.models());
        }
        command.addAll(List.of("-jar", jar(install).toString()));
        command.addAll(arguments);
        return command;
    }

    private Path ownTemporaryFolder() {
        Path folder = Path.of(System.getProperty("java.io.tmpdir"), "physiclaw-" + module);
        try {
            return Files.createDirectories(folder);
        } catch (IOException e) {
            throw new Problem("Cannot make the folder %s (%s). Check the variable TMP.".formatted(folder, e), e);
        }
    }

    @Override
    public String toString() {
        return module;
    }
}
