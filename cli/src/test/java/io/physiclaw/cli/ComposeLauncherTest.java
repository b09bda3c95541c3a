package io.physiclaw.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What docker/physiclaw asks of Docker for the stored files. A script stands in for it, and notes the requests. */
@EnabledOnOs(OS.LINUX)
class ComposeLauncherTest {
    private static final String DOCKER = """
            #!/bin/sh
            notes=$(dirname "$0")
            case "$*" in
              *"-p physiclaw-demo"* | volume*) ;;
              *"ps --services"*) cat "$notes/running" ;;
              *"compose ps"*) ;;
              *"compose logs"*) echo "The belt squeaks" ;;
              *)
                echo "$*" | sed 's/.* maintenance //' >>"$notes/requests"
                case "$*" in
                  *report*) cat >>"$notes/requests" ;;
                  *damaged.zip*--check* | *"full.zip --volumes"*) exit 1 ;;
                esac
                ;;
            esac
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void install() throws IOException {
        Files.copy(
                Path.of("../docker/physiclaw"),
                Files.createDirectory(folder.resolve("docker")).resolve("physiclaw"));
        Files.createDirectory(folder.resolve("bin"));
        Files.writeString(folder.resolve("bin/docker"), DOCKER).toFile().setExecutable(true);
        Files.writeString(folder.resolve("bin/running"), "arm\nagent\n");
        Files.createFile(folder.resolve("bin/requests"));
    }

    @Test
    void aBackupStopsNothing() throws Exception {
        assertThat(requests(0, "backup")).containsExactly("backup --volumes /volumes");
    }

    @Test
    void aRestoreStopsTheStackAndStartsItAgainEvenIfItFails() throws Exception {
        assertThat(requests(1, "restore", "full.zip"))
                .containsExactly(
                        "restore full.zip --check --volumes /volumes",
                        "compose stop",
                        "restore full.zip --volumes /volumes",
                        "compose start arm agent");
    }

    @Test
    void aRefusedBackupStopsNothing() throws Exception {
        assertThat(requests(1, "restore", "damaged.zip")).hasSize(1);
    }

    @Test
    void onAnEmptyMachineARestoreStartsNothing() throws Exception {
        Files.writeString(folder.resolve("bin/running"), "\n");

        assertThat(requests(0, "restore", "good.zip")).hasSize(2).allMatch(request -> request.startsWith("restore"));
    }

    @Test
    void aReportIsGivenDockersLogs() throws Exception {
        assertThat(requests(0, "report", "7"))
                .containsExactly("report 7 --logs-from-input --volumes /volumes", "The belt squeaks");
    }

    @Test
    void aFileThatWouldVanishWithTheContainerIsRefused() throws Exception {
        assertThat(requests(1, "backup", "/tmp/backup.zip")).isEmpty();
    }

    private List<String> requests(int status, String... arguments) throws Exception {
        var command = new ArrayList<>(List.of("bash", "docker/physiclaw"));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().merge("PATH", folder.resolve("bin").toString(), (others, own) -> own + ":" + others);
        Process launcher = builder.start();
        String output = new String(launcher.getInputStream().readAllBytes(), UTF_8);
        assertThat(launcher.waitFor()).as(output).isEqualTo(status);
        return Files.readAllLines(folder.resolve("bin/requests"));
    }
}
