package io.physiclaw.cli.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import io.physiclaw.cli.install.InstallLayout;
import io.physiclaw.cli.process.ServiceKind;
import io.physiclaw.common.Problem;
import io.physiclaw.common.Supervision;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs the agent's own test of its model, in a process that is none of the agent but its providers. */
public final class ModelTestProcess {
    private static final String MAIN = "io.physiclaw.agent.trial.ModelTrial";

    private ModelTestProcess() {}

    /** Returns its verdict, or fails with it. */
    public static String run(Path install, Map<String, String> environment) {
        try {
            var builder = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-Dfile.encoding=UTF-8",
                            "-Dslf4j.internal.verbosity=ERROR",
                            "-Djava.util.logging.SimpleFormatter.format=%5$s%n",
                            "-D" + Supervision.PROPERTY + "=true",
                            "-cp",
                            classPath(install),
                            MAIN)
                    .redirectErrorStream(true);
            builder.environment().keySet().retainAll(environment.keySet());
            builder.environment().putAll(environment);
            Process process = builder.start();
            String verdict = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.onExit().join().exitValue() != 0) {
                throw new Problem(verdict);
            }
            return verdict;
        } catch (IOException e) {
            throw new Problem("Cannot start the agent's test (%s). Run `physiclaw doctor`.".formatted(e), e);
        }
    }

    /** Without Quarkus, whose parts work only once the whole service, with its triggers, has started. */
    private static String classPath(Path install) throws IOException {
        Path jar = ServiceKind.AGENT.jar(install);
        var layout = new InstallLayout(install);
        layout.require(jar);
        return (layout.isRelease() ? listedIn(jar) : beside(jar))
                .stream()
                        .filter(library -> !library.getFileName().toString().matches("(io\\.quark|org\\.jboss).*"))
                        .map(Path::toString)
                        .collect(Collectors.joining(File.pathSeparator));
    }

    private static List<Path> listedIn(Path jar) throws IOException {
        try (var file = new JarFile(jar.toFile())) {
            return Splitter.on(' ')
                    .splitToStream(file.getManifest().getMainAttributes().getValue(Attributes.Name.CLASS_PATH))
                    .map(jar::resolveSibling)
                    .toList();
        }
    }

    private static List<Path> beside(Path jar) throws IOException {
        try (Stream<Path> own = Files.list(jar.resolveSibling("app"));
                Stream<Path> libraries = Files.list(jar.resolveSibling("lib/main"))) {
            return Stream.concat(own, libraries).toList();
        }
    }
}
