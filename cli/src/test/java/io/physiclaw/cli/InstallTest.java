package io.physiclaw.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.cli.install.InstallLayout;
import io.physiclaw.cli.install.PathEntry;
import io.physiclaw.cli.install.Platform;
import io.physiclaw.cli.install.SystemdUnit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallTest {
    @TempDir
    Path root;

    @Test
    void anUpgradeReplacesItsOwnLinkButNotAnotherProgramsLink() throws IOException {
        Path bin = root.resolve("bin");
        file("old/docs/install.md", "");
        new PathEntry(bin, file("old/physiclaw", "old")).create();
        var upgrade = new PathEntry(bin, file("new/physiclaw", "new"));

        upgrade.create();
        assertThat(bin.resolve("physiclaw")).hasContent("new");

        Files.delete(upgrade.file());
        Files.createSymbolicLink(upgrade.file(), file("python/physiclaw", "python"));
        assertThatThrownBy(upgrade::create).hasMessageContaining("left alone");
        assertThatThrownBy(upgrade::remove).hasMessageContaining("left alone");
        assertThat(bin.resolve("physiclaw")).hasContent("python");
    }

    @Test
    void windowsGetsAScriptThatPassesItsArgumentsOn() throws IOException {
        var entry = new PathEntry(root.resolve("bin"), file("100% mine/physiclaw.cmd", ""));

        entry.create();
        entry.create();

        assertThat(entry.file()).content().endsWith("@\"" + root + "/100%% mine/physiclaw.cmd\" %*\r\n");
    }

    @Test
    void bashCompletesNestedCommands() throws Exception {
        Path script = file("completion", Outcome.of(root, "", "completion").out());

        Process bash = new ProcessBuilder("bash", "-c", """
                        . "$0"
                        COMP_LINE='physiclaw setup ha' COMP_WORDS=(physiclaw setup ha) COMP_CWORD=2
                        _complete_physiclaw
                        echo "${COMPREPLY[@]}"
                        """, script.toString()).start();

        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo("hardware\n");
    }

    @Test
    void theUnitQuotesItsPathsAndHoldsNoKey() {
        String unit = SystemdUnit.text(
                Path.of("/opt/100% mine/physiclaw"),
                "ada",
                Map.of("PHYSICLAW_HOME", "/srv/my \"rig\"", "PHYSICLAW_PROVIDER_ANTHROPIC_API_KEY", "sk-secret"));

        assertThat(unit.lines())
                .contains(
                        "ExecStart=\"/opt/100%% mine/physiclaw\" server",
                        "Environment=\"PHYSICLAW_HOME=/srv/my \\\"rig\\\"\"", "KillMode=mixed");
        assertThat(unit).doesNotContain("sk-secret");
    }

    @Test
    void anotherPlatformsArchiveIsRefused() throws IOException {
        file("lib/platform", "macos-arm64\n");
        var layout = new InstallLayout(root);

        layout.requireFits(Platform.of("Mac OS X", "aarch64"));
        assertThatThrownBy(() -> layout.requireFits(Platform.of("Mac OS X", "x86_64")))
                .hasMessageContaining("for macos-arm64, but your Java is for macos-x64");
    }

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text);
    }
}
