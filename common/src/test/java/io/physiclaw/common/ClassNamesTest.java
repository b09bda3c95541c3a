package io.physiclaw.common;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassNamesTest {
    private static final List<String> SHIPPED_MODULES = List.of(
            "agent-service", "arm-service", "orchestrator-service", "vision-service", "common", "console", "cli");

    @Test
    void noTwoShippedClassesShareAName() throws IOException {
        List<Path> classes = new ArrayList<>();
        for (String module : SHIPPED_MODULES) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src", "main", "java"))) {
                files.filter(ClassNamesTest::needsItsOwnName).forEach(classes::add);
            }
        }

        assertThat(classes.stream().collect(groupingBy(Path::getFileName)).values())
                .isNotEmpty()
                .filteredOn(namesakes -> namesakes.size() > 1)
                .as("classes that share a name")
                .isEmpty();
    }

    /** Every service has the same few classes in its {@code app} package, such as {@code Lifecycle}. */
    private static boolean needsItsOwnName(Path file) {
        String name = file.getFileName().toString();
        return name.endsWith(".java")
                && !name.equals("package-info.java")
                && !file.getParent().endsWith("app");
    }
}
