package io.physiclaw.cli.install;

import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where things are in a built checkout, or in an unpacked release. */
public record InstallLayout(Path root) {
    public boolean isRelease() {
        return Files.exists(platformFile());
    }

    public Path launcher() {
        Path forWindows = root.resolve("physiclaw.cmd");
        return Files.exists(forWindows) ? forWindows : root.resolve("physiclaw");
    }

    /** @param built its path below the module's {@code target} in a checkout */
    public Path jar(String module, String built) {
        return isRelease()
                ? root.resolve("lib").resolve(module + ".jar")
                : root.resolve(module).resolve("target").resolve(built);
    }

    /** Only a release has them. */
    public Path models() {
        return root.resolve("models");
    }

    public void require(Path jar) {
        if (Files.notExists(jar)) {
            throw new Problem("%s is missing. %s"
                    .formatted(
                            jar,
                            isRelease() ? "Unpack the archive again." : "Start through ./physiclaw, which builds it."));
        }
    }

    /** A release holds one platform's native code. */
    public void requireFits(Platform platform) {
        if (!isRelease()) {
            return;
        }
        try {
            String madeFor = Files.readString(platformFile()).strip();
            if (!madeFor.equals(platform.toString())) {
                throw new Problem(
                        "This archive is for %s, but your Java is for %s. Take the archive that matches, or another Java."
                                .formatted(madeFor, platform));
            }
        } catch (IOException e) {
            throw new Problem("Cannot read %s (%s). Unpack the archive again.".formatted(platformFile(), e), e);
        }
    }

    private Path platformFile() {
        return root.resolve("lib/platform");
    }
}
