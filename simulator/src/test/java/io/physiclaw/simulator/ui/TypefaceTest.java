package io.physiclaw.simulator.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TypefaceTest {
    @Test
    void everyCharacterInTheAppsHasAGlyph() throws IOException {
        Rectangle2D missing = boundsOf(Character.MAX_CODE_POINT);
        var sources = new StringBuilder();
        try (Stream<Path> files = Files.list(Path.of("src/main/java/io/physiclaw/simulator/apps"))) {
            for (Path file : files.toList()) {
                sources.append(Files.readString(file));
            }
        }

        assertThat(sources.codePoints().distinct().filter(c -> c > ' ').boxed())
                .contains((int) '焖')
                .noneMatch(c -> boundsOf(c).isEmpty() || boundsOf(c).equals(missing));
    }

    private static Rectangle2D boundsOf(int codePoint) {
        return Typeface.TEXT.glyph(codePoint).outline().getBounds2D();
    }
}
