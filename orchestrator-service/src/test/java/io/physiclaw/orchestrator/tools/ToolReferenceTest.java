package io.physiclaw.orchestrator.tools;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.orchestrator.tools.typing.KeyboardMemory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolReferenceTest {
    private static final Path PAGE = Path.of("..", "docs", "tools.md");
    private static final String START = "<!-- Generated from the registry by ToolReferenceTest. -->\n";
    private static final String END = "<!-- End of the generated part. -->\n";
    private static final String COMMAND = "mvn -pl orchestrator-service -am test -Dtest=ToolReferenceTest"
            + " -Dsurefire.failIfNoSpecifiedTests=false -Dregenerate";

    @Test
    @SuppressWarnings("NullAway") // Listing the tools needs no phone.
    void theManualSaysWhatTheRegistryDoes(@TempDir Path state) throws IOException {
        var registry = new ToolRegistry(null, new KeyboardMemory(), state, UnaryOperator.identity(), null);
        String page = Files.readString(PAGE);
        assertThat(page).containsSubsequence(START, END);
        String fresh = page.substring(0, page.indexOf(START) + START.length())
                + ToolReference.of(registry.toolsUnderGuard())
                + page.substring(page.indexOf(END));
        if (Boolean.getBoolean("regenerate")) {
            Files.writeString(PAGE, fresh);
        }

        assertThat(Files.readString(PAGE))
                .withFailMessage("docs/tools.md is stale. Regenerate it with:%n  %s", COMMAND)
                .isEqualTo(fresh);
    }
}
