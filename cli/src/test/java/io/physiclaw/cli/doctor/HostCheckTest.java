package io.physiclaw.cli.doctor;

import static io.physiclaw.cli.doctor.Finding.Level.FAILED;
import static io.physiclaw.cli.doctor.Finding.Level.NOTE;
import static io.physiclaw.cli.doctor.Finding.Level.OK;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.cli.install.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each machine is a folder that looks like its root. */
class HostCheckTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({
        "Mac OS X, x86_64, FAILED, Intel Macs",
        "Mac OS X, aarch64, OK, macos-arm64",
        "Windows 11, amd64, OK, windows-x64",
        "Linux, arm, FAILED, 64-bit"
    })
    void knowsWhereVisionRuns(String system, String processor, Finding.Level level, String words) {
        HostCheck host = host(system, processor);

        assertThat(host.system(true).level()).isEqualTo(level);
        assertThat(host.system(true).detail()).contains(words);
        assertThat(host.system(false).level()).isEqualTo(OK);
    }

    @ParameterizedTest
    @CsvSource({
        "6.10.14-linuxkit, .dockerenv, Docker Desktop passes no USB",
        "5.15-microsoft-standard-WSL2, .dockerenv, Docker Desktop passes no USB",
        "5.15-microsoft-standard-WSL2, other, usbipd",
        "6.1.0-amd64, .dockerenv, This container",
        "6.1.0-amd64, usr/bin/brltty, brltty",
        "6.1.0-amd64, dev/ttyS0, carries data"
    })
    void saysWhyThereIsNoPort(String kernel, String file, String words) throws IOException {
        write("proc/version", "Linux version " + kernel);
        write(file, "");
        HostCheck host = host("Linux", "amd64");

        assertThat(host.serialPorts(true).level()).isEqualTo(FAILED);
        assertThat(host.serialPorts(true).detail()).contains(words);
        assertThat(host.serialPorts(false).level()).isEqualTo(OK);
    }

    @Test
    void aShutDeviceFailsOnlyIfItMayBeTheRigs() throws IOException {
        write("dev/ttyUSB0", "");
        write("dev/video0", "");
        HostCheck host = host("Linux", "amd64");

        assertThat(host.serialPorts(true).line()).contains("FAILED", "ada may not use " + root.resolve("dev/ttyUSB0"));
        assertThat(host.serialPorts(false).level()).isEqualTo(NOTE);
        assertThat(host.cameraAccess(true).level()).isEqualTo(OK);
    }

    @Test
    void aMacsCameraNeedsTheTerminalsPermission() {
        assertThat(host("Mac OS X", "aarch64").cameraAccess(true).detail()).contains("Privacy & Security, Camera");
    }

    private HostCheck host(String system, String processor) {
        return new HostCheck(Platform.of(system, processor), root, "ada", device -> !device.endsWith("ttyUSB0"));
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text);
    }
}
