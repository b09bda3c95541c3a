package io.physiclaw.cli.process;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import io.physiclaw.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A log and the one before it, each of bounded size. A full disk loses lines, but stops no service. */
final class LogFile {
    static final int LARGEST_BYTES = 2 << 20;

    private final Path path;
    private final Terminal terminal;
    private boolean failing;

    LogFile(Path path, Terminal terminal) {
        this.path = path;
        this.terminal = terminal;
    }

    void append(String line) {
        try {
            if (Files.notExists(path)) {
                Files.createDirectories(path.getParent());
            } else if (Files.size(path) >= LARGEST_BYTES) {
                Files.move(path, Path.of(path + ".1"), REPLACE_EXISTING);
            }
            Files.writeString(path, line + "\n", CREATE, APPEND);
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                terminal.warn("Cannot write %s (%s). Check its folder's permissions and space.".formatted(path, e));
            }
            failing = true;
        }
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
