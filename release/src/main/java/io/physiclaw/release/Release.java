package io.physiclaw.release;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Packs what Maven has built, so that an archive holds the very classes that were tested. */
public record Release(Path checkout, String version) {
    /** The manual links to them. */
    private static final List<String> PAGES_OUTSIDE_DOCS = List.of(
            "README.md",
            "README.zh.md",
            "CHANGELOG.md",
            "arm-service/README.md",
            "eval/README.md",
            "simulator/README.md",
            "vision-service/README.md",
            "vision-service/training/README.md");

    /** @param arguments the checkout, the version, and platforms apart by spaces or none for all */
    public static void main(String[] arguments) throws IOException {
        var release = new Release(Path.of(arguments[0]), arguments[1]);
        List<Platform> named = Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(Strings.nullToEmpty(arguments[2]))
                .map(Platform::named)
                .toList();
        for (Platform platform : named.isEmpty() ? List.of(Platform.values()) : named) {
            System.out.println(release.pack(platform));
        }
    }

    private Path pack(Platform platform) throws IOException {
        Path folder = checkout.resolve("release/target/physiclaw-" + version);
        if (Files.exists(folder)) {
            PathUtils.deleteDirectory(folder);
        }
        var lib = new LibFolder(folder.resolve("lib"), platform);
        for (Program program : programs()) {
            lib.add(program);
        }
        boolean windows = platform == Platform.WINDOWS_X64;
        for (String file : List.of(
                windows ? "release/files/physiclaw.cmd" : "release/files/physiclaw",
                "release/files/NOTICE",
                "LICENSE")) {
            PathUtils.copyFileToDirectory(checkout.resolve(file), folder);
        }
        for (String page : PAGES_OUTSIDE_DOCS) {
            Files.createDirectories(folder.resolve(page).getParent());
            Files.copy(checkout.resolve(page), folder.resolve(page));
        }
        PathUtils.copyDirectory(checkout.resolve("docs"), folder.resolve("docs"));
        PathUtils.copyDirectory(checkout.resolve("release/target/models"), folder.resolve("models"));

        Path archive = folder.resolveSibling(folder.getFileName() + "-" + platform + (windows ? ".zip" : ".tar.gz"));
        if (windows) {
            Archives.zip(folder, archive);
        } else {
            Archives.tarGz(folder, archive);
        }
        PathUtils.deleteDirectory(folder);
        return archive;
    }

    /** The services come first, so that libraries keep Quarkus's names for them, which start with their group. */
    private List<Program> programs() throws IOException {
        return List.of(
                service("agent-service", "io.physiclaw.agent.app.AgentMain"),
                service("orchestrator-service", "io.physiclaw.orchestrator.app.Main"),
                service("arm-service", "io.physiclaw.arm.app.ArmMain"),
                service("vision-service", "io.physiclaw.vision.app.VisionMain"),
                Program.plain("simulator", checkout.resolve("simulator/target/simulator.jar")),
                Program.plain("cli", checkout.resolve("cli/target/physiclaw.jar")),
                Program.plain("eval", checkout.resolve("eval/target/eval.jar")));
    }

    private Program service(String module, String mainClass) throws IOException {
        return Program.service(module, checkout.resolve(module).resolve("target/quarkus-app"), mainClass);
    }
}
