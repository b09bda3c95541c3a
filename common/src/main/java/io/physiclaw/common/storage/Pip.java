package io.physiclaw.common.storage;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOFunction;

/**
 * Downloads a Python wheel with pip, which knows this machine's package index and its proxy. Nothing is installed.
 *
 * @param commands the ways to start pip, of which the first that works is used
 */
public record Pip(List<List<String>> commands) {
    private static final int TIMEOUT_MINUTES = 10;

    public Pip() {
        this(List.of(List.of("python3", "-m", "pip"), List.of("pip3"), List.of("pip")));
    }

    /** The file is deleted once it has been read. */
    public <T> T withWheel(String requirement, String fileName, IOFunction<Path, T> reader) throws IOException {
        Path folder = Files.createTempDirectory("physiclaw-wheel");
        try {
            run(
                    folder,
                    pip(folder),
                    "download",
                    "--no-deps",
                    "--only-binary=:all:",
                    "--no-input",
                    "--dest=.",
                    requirement);
            return reader.apply(folder.resolve(fileName));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private List<String> pip(Path folder) throws IOException {
        var missing = new IOException("pip is not installed");
        for (List<String> pip : commands) {
            try {
                run(folder, pip, "--version");
                return pip;
            } catch (IOException e) {
                missing.addSuppressed(e);
            }
        }
        throw missing;
    }

    private static void run(Path folder, List<String> pip, String... arguments) throws IOException {
        Path log = folder.resolve("pip.log");
        var builder = new ProcessBuilder(
                        Stream.concat(pip.stream(), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(Map.of("PYTHONIOENCODING", "utf-8", "PIP_DISABLE_PIP_VERSION_CHECK", "1"));
        Process process = builder.start();
        try {
            if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
                throw new IOException("pip did not finish in %d minutes".formatted(TIMEOUT_MINUTES));
            }
            if (process.exitValue() != 0) {
                throw new IOException(
                        "pip failed (%s)".formatted(Iterables.getLast(Files.readAllLines(log), "no output")));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("pip was interrupted", e);
        } finally {
            process.destroyForcibly();
        }
    }
}
