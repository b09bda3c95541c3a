package io.physiclaw.cli.process;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.cli.terminal.Terminal;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogFileTest {
    private final StringWriter shown = new StringWriter();
    private final Terminal terminal = new Terminal(
            new BufferedReader(Reader.nullReader()), new PrintWriter(shown), new PrintWriter(shown), false);

    @TempDir
    Path folder;

    @Test
    void staysBoundedAndKeepsTheNewest() throws IOException {
        var log = new LogFile(folder.resolve("arm.log"), terminal);
        for (int i = 0; i < 40; i++) {
            log.append("x".repeat(LogFile.LARGEST_BYTES / 8 - 1));
        }
        log.append("newest");

        assertThat(PathUtils.sizeOfDirectory(folder)).isLessThan(2L * LogFile.LARGEST_BYTES);
        assertThat(folder.resolve("arm.log")).hasContent("newest");
    }

    @Test
    void saysOnceThatItCannotWrite() throws IOException {
        var log = new LogFile(Files.createFile(folder.resolve("logs")).resolve("arm.log"), terminal);

        log.append("one");
        log.append("two");

        assertThat(shown.toString()).containsOnlyOnce("Cannot write");
    }
}
