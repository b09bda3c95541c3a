package io.physiclaw.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.physiclaw.cli.process.ServiceKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real script, in a copy of the project's layout, with scripts in place of Java and Maven. */
class LauncherTest {
    private Path root;
    private Path bin;
    private List<Path> jars;

    @BeforeEach
    void layOut(@TempDir Path folder) throws IOException {
        root = Files.createDirectory(folder.toRealPath().resolve("my clone"));
        bin = Files.createDirectory(root.resolveSibling("bin"));
        Files.copy(Path.of("../physiclaw"), root.resolve("physiclaw"), COPY_ATTRIBUTES);
        Files.createSymbolicLink(bin.resolve("physiclaw"), Path.of("../my clone/physiclaw"));
        jars = Stream.concat(
                        Stream.of(ServiceKind.values()).map(service -> service.jar(root)),
                        Stream.of(root.resolve("cli/target/physiclaw.jar"), root.resolve("eval/target/eval.jar")))
                .toList();
        date(root.resolve("pom.xml"), 100);
        for (String module : List.of(
                "proto",
                "common",
                "console",
                "simulator",
                "arm-service",
                "vision-service",
                "orchestrator-service",
                "agent-service",
                "cli",
                "eval")) {
            for (String file : List.of("pom.xml", "src/main/A.java", "src/main")) {
                date(root.resolve(module).resolve(file), 100);
            }
        }
        for (Path jar : jars) {
            date(jar, 50);
        }
        script("javac", "");
        script(
                "java",
                "if [ $1 = -version ]; then echo 'openjdk version \"17.0.2\"' >&2; else printf '<%s>' \"$@\"; fi");
        script("mvn", "echo $$ >> builds; echo maven says; while [ -e slow ]; do sleep 0.05; done; [ ! -e broken ]");
    }

    @Test
    void runsWhatPlainMavenBuiltThroughASymlink() throws Exception {
        date(root.resolve("cli/src/test/ATest.java"), 10);

        Outcome outcome = finish(start());

        assertThat(outcome.out()).contains("<-Dphysiclaw.install=" + root + ">").endsWith("<call><two words>");
        assertThat(outcome.err()).isEmpty();
        assertThat(builds()).isEmpty();
    }

    @Test
    void buildsOnceAfterAChangeAndKeepsStandardOutputClean() throws Exception {
        date(root.resolve("common/src/main/A.java"), 10);

        Outcome outcome = finish(start());
        finish(start());

        assertThat(outcome.err()).contains("Building PhysiClaw", "maven says");
        assertThat(outcome.out()).startsWith("<");
        assertThat(builds()).hasSize(1);
    }

    @Test
    void aStopWaitsForNoBuild() throws Exception {
        date(root.resolve("cli/src/main/A.java"), 10);

        assertThat(finish(start("stop")).out()).endsWith("<stop><two words>");
        assertThat(builds()).isEmpty();
    }

    @Test
    void theConsoleCountsAmongTheOrchestratorsSources() throws Exception {
        date(root.resolve("console/src/main/A.java"), 10);

        finish(start());

        assertThat(builds()).hasSize(1);
    }

    @Test
    void theEvalIsRebuiltAfterPlainMavenBuiltOnlyTheCommand() throws Exception {
        date(root.resolve("cli/src/main/A.java"), 10);
        date(root.resolve("cli/target/physiclaw.jar"), 5);

        finish(start());

        assertThat(builds()).hasSize(1);
    }

    @Test
    void doesNotTrustTheJarsOfAFailedBuild() throws Exception {
        date(root.resolve("arm-service/pom.xml"), 10);
        Files.createFile(root.resolve("broken"));
        assertThat(finish(start()).err()).contains("The build failed");
        for (Path jar : jars) {
            date(jar, 0);
        }

        assertThat(finish(start()).status()).isEqualTo(1);
        assertThat(builds()).hasSize(2);
    }

    @Test
    void aSecondLauncherWaitsForTheFirstOnesBuild() throws Exception {
        Process first = startSlowBuild();
        Process second = start();
        assertThat(second.errorReader(UTF_8).readLine()).startsWith("Waiting for process " + first.pid());

        Files.delete(root.resolve("slow"));

        assertThat(List.of(finish(first).status(), finish(second).status())).containsOnly(0);
        assertThat(builds()).hasSize(1);
    }

    @Test
    void aSignalEndsTheBuildAndADeadLaunchersLockIsTakenOver() throws Exception {
        Process launcher = startSlowBuild();

        launcher.destroy();

        assertThat(launcher.waitFor()).isEqualTo(143);
        assertThat(ProcessHandle.of(Long.parseLong(builds().get(0)))).isEmpty();
        Files.delete(root.resolve("slow"));
        Files.createSymbolicLink(root.resolve("target/launcher.lock"), Path.of(Long.toString(launcher.pid())));
        assertThat(finish(start()).status()).isZero();
    }

    @Test
    void saysWhichToolIsMissing() throws Exception {
        Files.delete(jars.get(0));
        Files.delete(bin.resolve("javac"));
        assertThat(finish(start()).err()).contains("needs a full JDK");

        script("java", "echo 'java version \"1.8.0_402\"' >&2");
        assertThat(finish(start()).err()).contains("17 or later", "is older");

        Files.delete(bin.resolve("java"));
        assertThat(finish(start()).err()).contains("17 or later", "does not run");
    }

    private Process startSlowBuild() throws IOException {
        Files.delete(jars.get(0));
        Files.createFile(root.resolve("slow"));
        Process launcher = start();
        await().atMost(60, SECONDS).until(() -> !builds().isEmpty());
        date(jars.get(0), 0);
        return launcher;
    }

    private Process start() throws IOException {
        return start("call");
    }

    private Process start(String command) throws IOException {
        var builder = new ProcessBuilder(bin.resolve("physiclaw").toString(), command, "two words");
        builder.environment().put("JAVA_HOME", bin.getParent().toString());
        builder.environment().merge("PATH", bin.toString(), (path, first) -> first + ":" + path);
        return builder.start();
    }

    private static Outcome finish(Process process) throws Exception {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), out, err);
    }

    private List<String> builds() throws IOException {
        return Files.exists(root.resolve("builds")) ? Files.readAllLines(root.resolve("builds")) : List.of();
    }

    private void script(String name, String body) throws IOException {
        Files.writeString(bin.resolve(name), "#!/bin/sh\n" + body + "\n")
                .toFile()
                .setExecutable(true);
    }

    private static void date(Path file, int secondsAgo) throws IOException {
        if (Files.notExists(file)) {
            Files.createDirectories(file.getParent());
            Files.createFile(file);
        }
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().minusSeconds(secondsAgo)));
    }
}
