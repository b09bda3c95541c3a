package io.physiclaw.agent.memory;

import io.physiclaw.agent.folder.HandwrittenFile;
import io.physiclaw.common.settings.Home;
import java.nio.file.Path;
import java.time.Clock;

class MemoryPropertiesTest extends HandwrittenFile {
    private static final String VALID = """
            Prefers oat milk

              - (agent) The tram stop nearest home is Harbour
            住在海港路
            """;

    MemoryPropertiesTest() {
        super("memory/memory.md", VALID, "Facts that you saved\n- The tram stop");
    }

    @Override
    protected Object read(Path home, Path file) {
        return new Memory(new Home(home, home), Clock.systemUTC()).promptSection();
    }
}
