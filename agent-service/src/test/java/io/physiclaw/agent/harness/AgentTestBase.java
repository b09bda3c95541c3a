package io.physiclaw.agent.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.physiclaw.agent.macro.MacroCall;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.mocks.Vendor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

public abstract class AgentTestBase {
    @TempDir
    protected Path home;

    protected AgentHarness harness;

    @BeforeEach
    void setUp() throws IOException {
        harness = new AgentHarness(home, Vendor.LLAMA_CPP);
    }

    @AfterEach
    void tearDown() {
        harness.close();
    }

    /** Writes the macro "keys", which opens the pad and presses these. */
    protected Optional<MacroCall> macroPressing(String... labels) {
        String steps = Stream.of(labels)
                .map(label -> "  - {name: press-%s, tool: tap, with: {text: %s}}\n"
                        .formatted(label.toLowerCase(Locale.ROOT), label))
                .collect(joining());
        AtomicFiles.write(
                home.resolve("macros/keys/MACRO.yml"),
                ("name: keys\ndescription: Press keys\nenabled: true\nsteps:\n  - {name: open, tool: open_app, with: {name: Pad}}\n"
                                + steps)
                        .getBytes(UTF_8));
        return Optional.of(new MacroCall("keys", Map.of()));
    }
}
